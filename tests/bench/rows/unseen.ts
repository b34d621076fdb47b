import { kitMarkup } from '../bench.ts';
import { interleave, type Trial } from '../cost.ts';
import { total, type Row } from '../report.ts';

const count = 64;
const warmUpFrames = 30;
const frameCount = 60;

/** An empty element shows what the frames and the loop cost by themselves. */
const subjects = [
  { name: 'Empty element', markup: '<i></i>' },
  { name: 'Native range', markup: '<input type="range">' },
  { name: 'Knob', markup: '<dt-knob label="Gain"></dt-knob>' },
  { name: 'Fader', markup: '<dt-fader label="Level"></dt-fader>' },
  { name: 'Bar', markup: '<dt-bar></dt-bar>' },
  { name: 'Meter', markup: '<dt-meter></dt-meter>' },
  { name: 'Digits', markup: '<dt-digits length="3"></dt-digits>' },
  { name: 'Pad', markup: '<dt-pad></dt-pad>' },
  { name: 'Keyboard', markup: '<dt-keyboard></dt-keyboard>' },
  { name: 'Scope', markup: '<dt-scope></dt-scope>' },
  { name: 'Matrix', markup: '<dt-matrix style="width: 140px"></dt-matrix>' },
];

/** Gives every part a new level in each of so many frames. */
async function feed(frames: number) {
  const parts = [...document.querySelector('main > *')!.children];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    for (const [at, part] of parts.entries()) {
      const level = (frame + at) % 100;
      if ('draw' in part) (part.draw as (levels: number[]) => void)([level / 100]);
      else if ('notes' in part) part.notes = [48 + (level % 24)];
      else Reflect.set(part, 'x' in part ? 'x' : 'value', level);
    }
  }
}

export const unseen: Row = {
  title: `${count} parts that are fed in every frame while out of view, for each frame`,
  async measure(bench) {
    const tab = await bench.open(kitMarkup);
    const trials = subjects.map(({ markup }): Trial => async () => {
      await tab.show(`<div style="margin-top: 200vh">${markup.repeat(count)}</div>`);
      await tab.page.evaluate(feed, warmUpFrames);
      return tab.measure(() => tab.page.evaluate(feed, frameCount), frameCount);
    });
    const costs = await interleave(bench.rounds, trials);
    return costs.map((cost, at) => ({
      name: subjects[at]!.name,
      figures: { ...cost, 'all threads': total(cost) },
    }));
  },
};
