/** Every listed game, and the means to drive one in a browser test with stepped time. */
import { afterEach, beforeEach, vi } from 'vitest';
import { originals } from '../../originals/list.ts';
import type { GameDefinition, GameTypes, Handle } from '../../originals/shared/game.ts';

export type AnyGame = Handle<GameTypes>;

const entries = import.meta.glob<{ mount(container: Element, options?: object): AnyGame }>(
  '../../originals/*/index.ts',
);
const definitions = import.meta.glob<{ definition: GameDefinition<GameTypes> }>(
  '../../originals/*/definition.ts',
);

export const games = await Promise.all(
  originals.map(async (id) => ({
    id,
    mount: (await entries[`../../originals/${id}/index.ts`]!()).mount,
    definition: (await definitions[`../../originals/${id}/definition.ts`]!()).definition,
  })),
);

const realFrame = requestAnimationFrame.bind(window);

/** Lets observers and styles catch up, without running any of the game's frames. */
export async function browserSettles(): Promise<void> {
  for (let frame = 0; frame < 2; frame++) await new Promise(realFrame);
  await new Promise((resolve) => setTimeout(resolve));
}

/** Stands in for `requestAnimationFrame`. */
export const frames = {
  waiting: new Map<number, FrameRequestCallback>(),
  now: 0,
  run(seconds: number, hertz = 20): void {
    for (let frame = 0; frame < Math.round(seconds * hertz); frame++) {
      const callbacks = [...this.waiting.values()];
      this.waiting.clear();
      this.now += 1000 / hertz;
      for (const callback of callbacks) callback(this.now);
    }
  },
};

/** Gives each test a clean page, clean storage, stepped frames and a set date. Returns the container for games. */
export function useStage(): HTMLElement {
  const stage = document.createElement('div');
  beforeEach(() => {
    let [lastId, readings] = [0, 0];
    frames.now = 0;
    vi.setSystemTime('2027-06-15T12:00:00Z');
    // Work that is given a share of each frame then gets as far on any machine.
    vi.spyOn(performance, 'now').mockImplementation(() => readings++ / 10);
    vi.stubGlobal(
      'requestAnimationFrame',
      (callback: FrameRequestCallback) => (frames.waiting.set(++lastId, callback), lastId),
    );
    vi.stubGlobal('cancelAnimationFrame', (id: number) => frames.waiting.delete(id));
    localStorage.clear();
    stage.style.cssText = 'width: 320px';
    document.body.prepend(stage);
  });
  afterEach(() => {
    stage.replaceChildren();
    stage.remove();
    frames.waiting.clear();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  return stage;
}

export function inside<Found extends Element = HTMLElement>(
  { element }: { element: Element },
  selector: string,
): Found {
  const found = element.shadowRoot?.querySelector<Found>(selector);
  if (!found) throw new Error(`The case has no ${selector}`);
  return found;
}

/** The controls whose keys are down on the case. A D-pad's go by their directions. */
export const keysDown = ({ element: { shadowRoot } }: AnyGame) => [
  ...[...shadowRoot!.querySelectorAll('dt-key')].filter((key) => key.held).map((key) => key.dataset.control),
  ...[...shadowRoot!.querySelectorAll('dt-dpad')]
    .flatMap((pad) => [...new Set([...pad.pressed, ...pad.held.split(' ')])])
    .filter(Boolean),
];

/** Sends a key event to whatever has focus, and returns whether the game cancelled it. */
export function sendKey(type: 'keydown' | 'keyup', code: string, init: KeyboardEventInit = {}): boolean {
  let target = document.activeElement!;
  while (target.shadowRoot?.activeElement) target = target.shadowRoot.activeElement;
  const key = code.startsWith('Key') ? code.slice(3).toLowerCase() : code === 'Space' ? ' ' : code;
  return !target.dispatchEvent(
    new KeyboardEvent(type, { code, key, bubbles: true, composed: true, cancelable: true, ...init }),
  );
}

export function tapKey(code: string, init?: KeyboardEventInit): boolean {
  const cancelled = sendKey('keydown', code, init);
  sendKey('keyup', code, init);
  return cancelled;
}

/** The best scores that are stored under a key, by table. */
export const bestIn = (key: string): Record<string, number> =>
  JSON.parse(localStorage.getItem(key) ?? '{}').data ?? {};

export const snapshot = ({ hooks }: AnyGame) => structuredClone(hooks.state);

/** Ends a run as its rules would, behind the handheld's back, so that it still counts as real play. */
export function finish(game: AnyGame, score: number): void {
  if ('score' in game.hooks.state) game.hooks.state.score = score;
  game.hooks.state.phase = 'over';
  frames.run(0.1);
}
