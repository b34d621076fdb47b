import { maxTickSeconds } from '../engine/engine.ts';

/** Asks for animation frames only while its owner wants them. */
export class FrameLoop {
  readonly #onFrame: (dt: number) => boolean;
  readonly #page: () => Window;
  #request: { id: number; page: Window } | undefined;
  #lastTime: number | undefined;

  /** `onFrame` returns whether it wants another frame. A pop-out has frames while its opener has none. */
  constructor(onFrame: (dt: number) => boolean, page = (): Window => window) {
    this.#page = page;
    this.#onFrame = onFrame;
  }

  wake(): void {
    const page = this.#page();
    this.#request ??= { id: page.requestAnimationFrame(this.#frame), page };
  }

  stop(): void {
    this.#request?.page.cancelAnimationFrame(this.#request.id);
    this.#request = this.#lastTime = undefined;
  }

  readonly #frame = (time: number): void => {
    const dt = Math.min(Math.max((time - (this.#lastTime ?? time)) / 1000, 0), maxTickSeconds);
    this.#request = undefined;
    this.#lastTime = time;
    if (this.#onFrame(dt)) this.wake();
    else if (this.#request === undefined) this.#lastTime = undefined;
  };
}
