/** Plays recordings in a mounted game, in the browser. */
import type { Original } from '../../originals/list.ts';
import type { GameTypes, Handle } from '../../originals/shared/game.ts';
import { tokensLink, type Bench } from './bench.ts';
import type { Trial } from './cost.ts';
import type { Clip, Input } from './recording.ts';
import type { Tab } from './tab.ts';

type Game = Handle<GameTypes>;

interface Player {
  game: Game;
  /** The frames that the game has asked for. */
  waiting: Map<number, FrameRequestCallback>;
  mount(): Game;
  /** Waits for the browser's next frame. */
  nextFrame(): Promise<number>;
  /** Gives the game a frame. It always lasts a sixtieth of a second, so a slow machine does the same work. */
  tick(): void;
  /** Works the controls, so that the keys on the case go up and down as well. */
  feed(kinds: Clip['kinds'], input: Input): void;
  /** Leaves the game running, at the start of a clip. */
  cue(clip: Clip): void;
}

declare global {
  /** In a tab that `openGame` opened. */
  var player: Player;
}

/** Runs in the page, so it can use nothing outside itself. */
async function createPlayer({ url, options }: { url: string; options: object }) {
  const { mount } = (await import(url)) as { mount(into: Element, options: object): Game };
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastId, now] = [0, 0];
  let last: Input = {};
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);

  const mountOne = () => mount(document.querySelector('main')!, options);
  globalThis.player = {
    game: mountOne(),
    waiting,
    mount: mountOne,
    nextFrame: () => new Promise(nextFrame),
    tick() {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += 1000 / 60;
      for (const callback of callbacks) callback(now);
    },
    feed(kinds, input) {
      const { set } = player.game.hooks;
      for (const [name, kind] of Object.entries(kinds)) {
        const value = input[name];
        if (kind === 'press' || kind === 'delta') {
          if (last[name] === true) set(name, false);
          if (value) set(name, value);
        } else if (value !== last[name]) set(name, value ?? { held: false, axis: 0, point: null }[kind]);
      }
      last = input;
    },
    cue({ state, kinds }) {
      player.feed(kinds, {});
      // A game's first frame after a rest has no length, so it is given one before the load that counts.
      for (let pass = 0; pass < 2; pass++) {
        player.tick();
        player.game.hooks.load(state);
        player.game.hooks.resume();
      }
    },
  };
}

/** Opens a game at pixel ratio 2 with its sound on: an upright one as wide as a phone, a wide one at full size. */
export async function openGame(bench: Bench, id: Original, options: object = {}): Promise<Tab> {
  const { caseSize } = (await import(`../../originals/${id}/case-size.ts`)) as {
    caseSize: { width: number };
  };
  const width = Math.max(caseSize.width, 360);
  const markup = `${tokensLink}<style>body { margin: 15px; height: 300vh } main > * { width: ${width}px }</style>`;
  const tab = await bench.open(markup, { width: width + 30, height: 800, ratio: 2 });
  await tab.page.evaluate(createPlayer, {
    url: new URL(`standalone/${id}.js`, tab.page.url()).href,
    options: { sound: true, ...options },
  });
  await tab.page.evaluate(async () => {
    player.game.element.focus();
    await player.nextFrame();
    await document.fonts.ready;
  });
  // Sound waits for a key.
  await tab.page.keyboard.press('Shift');
  return tab;
}

/** The mean cost of a frame of the clip. */
export function playClip(tab: Tab, clip: Clip): Trial {
  const sent = tab.page.evaluateHandle((given) => given, clip);
  return async () => {
    const handle = await sent;
    await handle.evaluate(async (given) => {
      player.cue(given);
      for (let frame = 0; frame < 3; frame++) await player.nextFrame();
    });
    const play = async ({ kinds, inputs }: Clip) => {
      for (const input of inputs) {
        await player.nextFrame();
        player.feed(kinds, input);
        player.tick();
      }
      await player.nextFrame();
      if (player.game.hooks.status !== 'playing') throw new Error('The run stopped before the clip did.');
    };
    const cost = await tab.measure(() => handle.evaluate(play), clip.inputs.length);
    // Its keys and notes must not go on into the next trial.
    await tab.page.evaluate(() => player.game.hooks.pause());
    return cost;
  };
}
