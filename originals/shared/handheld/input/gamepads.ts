import type { Controls } from './controls.ts';

const stickThreshold = 0.5;
const idlePollMilliseconds = 50;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A permissions policy can forbid gamepads.
    return [];
  }
}

function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const stick = [y < -stickThreshold, y > stickThreshold, x < -stickThreshold, x > stickThreshold];
  const down = buttons.flatMap(({ pressed }, button) => (pressed ? button : []));
  return [...down, ...stick.flatMap((pushed, way) => (pushed ? 12 + way : []))];
}

/**
 * Gamepads send no events, so they are polled: with each frame, and by a slow timer so that Start can
 * wake a game that draws no frames. The timer runs only while a pad is connected and the game has focus.
 */
export class Gamepads {
  readonly #controls: Controls;
  readonly #onPads: (pads: Gamepad[]) => void;
  #down = new Set<string>();
  #listening = false;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(controls: Controls, onPads: (pads: Gamepad[]) => void) {
    this.#controls = controls;
    this.#onPads = onPads;
  }

  listen(listening: boolean): void {
    this.#listening = listening;
    this.poll();
  }

  readonly poll = (): void => {
    const pads = this.#listening ? connectedPads() : [];
    if (pads.length > 0) this.#timer ??= setInterval(this.poll, idlePollMilliseconds);
    else if (this.#timer === undefined) return;
    else this.#stopTimer();

    const before = this.#down;
    this.#down = new Set(
      pads.flatMap((pad) => buttonsDown(pad).map((button) => `pad ${pad.index} ${button}`)),
    );
    for (const source of before) if (!this.#down.has(source)) this.#controls.hold([], source);
    for (const source of this.#down) {
      const button = Number(source.split(' ')[2]);
      const name = before.has(source)
        ? undefined
        : this.#controls.find(({ buttons }) => buttons?.includes(button));
      if (name !== undefined) this.#controls.press(name, source);
    }
    this.#onPads(pads);
  };

  #stopTimer(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
