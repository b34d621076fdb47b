import { kitMarkup, type Bench } from '../bench.ts';
import { interleave, type Trial } from '../cost.ts';
import { matrixPeer, openPeer } from '../peers.ts';
import { atMost, beside, total, type Row } from '../report.ts';
import type { Tab } from '../tab.ts';

const frameCount = 40;
/** Snake's, in CSS pixels. */
const dotPitch = 17;

interface Dots extends Element {
  draw?(levels: number[]): void;
  setPixel(row: number, column: number, colour: { r: number; g: number; b: number }): void;
}

/** Every dot is lit, and is at another brightness in every frame. */
async function animate({ columns, rows, count }: { columns: number; rows: number; count: number }) {
  const dots = document.querySelector<Dots>('main > *')!;
  const levels = Array.from({ length: columns * rows }, () => 0);
  for (let frame = 0; frame < count; frame++) {
    await new Promise(requestAnimationFrame);
    for (let dot = 0; dot < levels.length; dot++) levels[dot] = 0.2 + ((dot + frame) % 9) / 10;
    if (dots.draw) dots.draw(levels);
    else
      levels.forEach((r, dot) =>
        dots.setPixel(Math.floor(dot / columns), dot % columns, { r, g: r / 2, b: 0 }),
      );
  }
  await new Promise(requestAnimationFrame);
}

function redraw(tab: Tab, columns: number, rows: number): Trial {
  return () =>
    tab.measure(() => tab.page.evaluate(animate, { columns, rows, count: frameCount }), frameCount);
}

export async function redrawMatrix(bench: Bench, columns: number, rows: number): Promise<Trial> {
  const tab = await bench.open(kitMarkup);
  const width = (columns + 1) * dotPitch;
  await tab.show(`<dt-matrix columns="${columns}" rows="${rows}" style="width: ${width}px"></dt-matrix>`);
  return redraw(tab, columns, rows);
}

export const matrix: Row = {
  title: "redraw every dot of a 16 by 14 matrix, against Wokwi's NeoPixel matrix",
  async measure(bench) {
    const tab = await openPeer(bench, matrixPeer);
    await tab.show(`<${matrixPeer.tag} cols="16" rows="14"></${matrixPeer.tag}>`);
    const [peer, ours] = await interleave(bench.rounds, [
      redraw(tab, 16, 14),
      await redrawMatrix(bench, 16, 14),
    ]);
    return [
      { name: matrixPeer.name, figures: beside(peer, peer) },
      { name: 'Detent', figures: beside(ours, peer), target: atMost(total(ours) / total(peer), 0.15, 'x') },
    ];
  },
};
