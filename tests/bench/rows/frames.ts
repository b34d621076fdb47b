import type { Bench } from '../bench.ts';
import { interleave, type Cost, type Trial } from '../cost.ts';
import { openGame, playClip } from '../player.ts';
import { atMost, times, total, type Line, type Row } from '../report.ts';
import { recordingOf } from '../scenarios.ts';
import type { Tab } from '../tab.ts';

const framesPerTrial = 120;

/** The waiting screen, from where the last trial left it. */
function playDemo(tab: Tab): Trial {
  const play = async (count: number) => {
    for (let frame = 0; frame < count; frame++) {
      await player.nextFrame();
      player.tick();
    }
    await player.nextFrame();
    if (player.waiting.size === 0) throw new Error('The demo stopped before the trial did.');
  };
  return () => tab.measure(() => tab.page.evaluate(play, framesPerTrial), framesPerTrial);
}

/** A canvas the size of the game's picture, alone in a page of the same size, filled with a new colour in each frame. */
async function bareCanvas(bench: Bench, game: Tab): Promise<Trial> {
  await game.page.evaluate(async () => (player.tick(), player.nextFrame()));
  const { width, height } = (await game.page.locator('.picture').first().boundingBox())!;
  const markup = `<canvas width="${Math.round(2 * width)}" height="${Math.round(2 * height)}"
    style="width: ${Math.round(2 * width) / 2}px"></canvas>`;
  const tab = await bench.open(markup, { ...game.page.viewportSize()!, ratio: 2 });
  const fill = async (count: number) => {
    const canvas = document.querySelector('canvas')!;
    const context = canvas.getContext('2d')!;
    for (let frame = 0; frame < count; frame++) {
      await new Promise(requestAnimationFrame);
      context.fillStyle = `hsl(${3 * frame} 60% 40%)`;
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    await new Promise(requestAnimationFrame);
  };
  return () => tab.measure(() => tab.page.evaluate(fill, framesPerTrial), framesPerTrial);
}

function line(name: string, cost: Cost, canvas: Cost): Line {
  return { name, figures: { ...cost, 'of the canvas': times(total(cost) / total(canvas)) } };
}

export const frames: Row = {
  title: "a frame of each game beside a bare canvas of its screen's size, on all threads, at pixel ratio 2",
  async measure(bench) {
    const lines: Line[] = [];
    for (const id of bench.games) {
      const { options, busiest } = await recordingOf(bench, id);
      const waiting = await openGame(bench, id, { seed: 7 });
      const [canvas, demo, busy] = await interleave(bench.rounds, [
        await bareCanvas(bench, waiting),
        playDemo(waiting),
        playClip(await openGame(bench, id, options), busiest),
      ]);
      await bench.closeTabs();
      lines.push(
        line(`${id}, a bare canvas`, canvas, canvas),
        { ...line(`${id}, the demo`, demo, canvas), target: atMost(total(demo) / total(canvas), 2.5, 'x') },
        line(`${id}, the busiest second`, busy, canvas),
      );
    }
    return lines;
  },
};
