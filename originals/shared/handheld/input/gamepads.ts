import type { Point } from '../../engine/direction.ts';

const stickThreshold = 0.5;
const deadZone = 0.15;
const idlePollMilliseconds = 50;

/** The standard mapping's buttons, by number, as an Xbox pad prints them. */
export const buttonNames = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');

export interface GamepadListener {
  pressed(button: number, source: string): void;
  released(source: string): void;
  /** The right stick moved. */
  pushed(push: Point): void;
}

/** Pedals, headsets and some mice pass for gamepads, with an axis that rests at one end. They have no mapping. */
function standardPads(page: Window): Gamepad[] {
  try {
    return page.navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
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

/** That of any pad, so that two players can share one or have one each. */
function rightStick(pads: Gamepad[]): Point | undefined {
  return pads
    .map(({ axes: [, , x = 0, y = 0] }) => ({ x, y }))
    .find(({ x, y }) => Math.hypot(x, y) > deadZone);
}

/**
 * Gamepads send no events, so they are polled: with each frame, and by a slow timer so that Start can
 * wake a game that draws no frames. The timer runs only while a pad is connected and the game has focus.
 */
export class Gamepads {
  readonly #listener: GamepadListener;
  #down = new Map<string, number>();
  #wasPushed = false;
  #page: Window | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(listener: GamepadListener) {
    this.#listener = listener;
  }

  /** With no page, it stops listening. */
  listen(page: Window | undefined): void {
    this.#page = page;
    this.poll();
  }

  readonly poll = (): void => {
    const pads = this.#page ? standardPads(this.#page) : [];
    if (pads.length > 0) this.#timer ??= setInterval(this.poll, idlePollMilliseconds);
    else if (this.#timer === undefined) return;
    else this.#stopTimer();

    const before = this.#down;
    this.#down = new Map(
      pads.flatMap((pad) =>
        buttonsDown(pad).map((button) => [`pad ${pad.index} ${button}`, button] as const),
      ),
    );
    for (const source of before.keys()) if (!this.#down.has(source)) this.#listener.released(source);
    for (const [source, button] of this.#down)
      if (!before.has(source)) this.#listener.pressed(button, source);

    const push = rightStick(pads);
    if (push || this.#wasPushed) this.#listener.pushed(push ?? { x: 0, y: 0 });
    this.#wasPushed = push !== undefined;
  };

  #stopTimer(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
