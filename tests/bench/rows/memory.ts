import { openGame } from '../player.ts';
import type { Clip } from '../recording.ts';
import type { Line, Row } from '../report.ts';
import { recordingOf } from '../scenarios.ts';
import type { Tab } from '../tab.ts';

/** Bounded caches go on filling a little. Two bytes leaked in each step would be more. */
const flatKilobytes = 250;

/** Runs in the page. Plays the clip again and again, and draws a frame of it every six seconds. */
async function play({ clip, minutes }: { clip: Clip; minutes: number }) {
  const { hooks } = player.game;
  const stepsBy = (frame: number) => Math.round(frame / 60 / clip.stepSeconds);
  let at = Infinity;
  for (let frame = 0; frame < minutes * 60 * 60; frame++) {
    if (at >= clip.inputs.length || hooks.status === 'over') {
      player.cue(clip);
      at = 0;
    }
    player.feed(clip.kinds, clip.inputs[at++]!);
    if (frame % 360 === 0) player.tick();
    else hooks.step(stepsBy(frame + 1) - stepsBy(frame));
    if (frame % 3600 === 0) await player.nextFrame();
  }
  // The same picture each time, so that the same nodes are in the case.
  player.cue(clip);
  hooks.pause();
  player.tick();
}

/** Runs in the page. Each game is laid out, drawn and played before it goes. */
async function mountAndDestroy({ clip, count }: { clip: Clip; count: number }) {
  for (let mount = 0; mount < count; mount++) {
    player.game.destroy();
    player.game = player.mount();
    player.game.element.focus();
    await player.nextFrame();
    await player.nextFrame();
    player.cue(clip);
  }
  player.game.destroy();
}

async function growth(
  name: string,
  tab: Tab,
  warmUp: () => Promise<void>,
  work: () => Promise<void>,
): Promise<Line> {
  const leftBy = async (run: () => Promise<void>) => {
    await run();
    // Notes must end, and observers report, before they let go of anything.
    await tab.page.waitForTimeout(300);
    return tab.census();
  };
  const [before, after] = [await leftBy(warmUp), await leftBy(work)];
  const kilobytes = Math.round((after.data - before.data) / 1000);
  const [nodes, listeners] = [after.nodes - before.nodes, after.listeners - before.listeners];
  return {
    name,
    figures: {
      'heap, kB': Math.round(before.data / 1000),
      'more kB': kilobytes,
      'more code, kB': Math.round((after.code - before.code) / 1000),
      'more nodes': nodes,
      'more listeners': listeners,
    },
    target: { text: 'flat', holds: kilobytes <= flatKilobytes && nodes <= 0 && listeners <= 0 },
  };
}

export const memory: Row = {
  title: 'what is left after garbage collection',
  async measure(bench) {
    const lines: Line[] = [];
    for (const id of bench.games) {
      const { options, whole, busiest } = await recordingOf(bench, id);
      const tab = await openGame(bench, id, options);
      const clip = await tab.page.evaluateHandle((json) => JSON.parse(json) as Clip, JSON.stringify(whole));
      const playFor = (minutes: number) => () => tab.page.evaluate(play, { clip, minutes });
      lines.push(await growth(`${id}, an hour of play`, tab, playFor(15), playFor(60)));

      // Pixels are not what leaks, and a small case makes a hundred first paints quick.
      await tab.page.addStyleTag({ content: 'main > * { width: 60px }' });
      const mounts = (count: number) => () => tab.page.evaluate(mountAndDestroy, { clip: busiest, count });
      lines.push(await growth(`${id}, 100 mounts`, tab, mounts(20), mounts(100)));
      await bench.closeTabs();
    }
    return lines;
  },
};
