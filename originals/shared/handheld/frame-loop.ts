import { maxTickSeconds } from '../engine/engine.ts';

/** Asks for animation frames only while its owner wants them. */
export class FrameLoop {
  readonly #onFrame: (dt: number) => boolean;
  #request: number | undefined;
  #lastTime: number | undefined;

  /** `onFrame` returns whether it wants another frame. */
  constructor(onFrame: (dt: number) => boolean) {
    this.#onFrame = onFrame;
  }

  wake(): void {
    this.#request ??= requestAnimationFrame(this.#frame);
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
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
