import type { EngineState } from '../../../originals/shared/engine/engine.ts';
import { openGame } from '../player.ts';
import type { Clip } from '../recording.ts';
import type { Line, Row } from '../report.ts';
import { recordingOf } from '../scenarios.ts';

const situations = ['paused', 'over', 'out of view', 'waiting out of view'] as const;

interface Given {
  situation: (typeof situations)[number];
  clip: Clip;
  over: EngineState;
}

/** Runs in the page. Brings a new game into the situation, lets it settle, and counts what is still going on. */
async function countActivity({ situation, clip, over }: Given) {
  const mostSettlingFrames = 600;
  const watchedMilliseconds = 500;
  const originals = { setTimeout, setInterval, clearTimeout, clearInterval };
  const timers = new Set<unknown>();
  let timersFired = 0;
  for (const kind of ['Timeout', 'Interval'] as const) {
    const [start, stop] = [originals[`set${kind}`].bind(window), originals[`clear${kind}`].bind(window)];
    Reflect.set(window, `set${kind}`, (callback: () => void, delay: number) => {
      const id = start(() => {
        if (kind === 'Timeout') timers.delete(id);
        timersFired++;
        callback();
      }, delay);
      timers.add(id);
      return id;
    });
    Reflect.set(window, `clear${kind}`, (id: number) => timers.delete(id) && stop(id));
  }
  const wait = () => new Promise((done) => originals.setTimeout.call(window, done, watchedMilliseconds));
  const frames = async (count: number) => {
    for (let frame = 0; frame < count; frame++) await player.nextFrame().then(player.tick);
  };
  const animationsIn = (root: ShadowRoot | null): Animation[] =>
    root
      ? [
          ...root.getAnimations(),
          ...[...root.querySelectorAll('*')].flatMap((part) => animationsIn(part.shadowRoot)),
        ]
      : [];

  scrollTo(0, 0);
  player.game.destroy();
  const { hooks, element } = (player.game = player.mount());
  element.focus();
  element.shadowRoot!.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
  if (situation !== 'waiting out of view') player.cue(clip);
  await frames(5);
  if (situation === 'paused') hooks.pause();
  else if (situation === 'over') hooks.load(over);
  else scrollTo(0, 2 * innerHeight);
  await frames(5);
  const expected = {
    paused: 'paused',
    over: 'over',
    'out of view': 'paused',
    'waiting out of view': 'waiting',
  };
  if (hooks.status !== expected[situation])
    throw new Error(`A game that is ${situation} says ${hooks.status}.`);

  let settling = 0;
  for (; player.waiting.size > 0 && settling < mostSettlingFrames; settling++) player.tick();
  timersFired = 0;
  await wait();
  Object.assign(window, originals);
  return {
    'frames to settle': settling,
    frames: player.waiting.size,
    timers: timers.size + timersFired,
    animations: animationsIn(element.shadowRoot).filter(({ playState }) => playState === 'running').length,
  };
}

export const idle: Row = {
  title: 'what a settled game still asks for',
  async measure(bench) {
    const lines: Line[] = [];
    for (const id of bench.games) {
      const { options, busiest: clip, over } = await recordingOf(bench, id);
      const { page } = await openGame(bench, id, options);
      for (const situation of situations) {
        const figures = await page.evaluate(countActivity, { situation, clip, over });
        const holds = figures.frames + figures.timers + figures.animations === 0;
        lines.push({ name: `${id}, ${situation}`, figures, target: { text: 'none', holds } });
      }
      await bench.closeTabs();
    }
    return lines;
  },
};
