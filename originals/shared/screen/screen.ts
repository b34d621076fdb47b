import type { Point } from '../engine/direction.ts';

export interface Size {
  width: number;
  height: number;
}

/** One game's screen. Its element is a window of the kit, which the case fits in its mask in the shape of the picture. */
export interface Display<Drawing> {
  readonly element: HTMLElement;
  /**
   * Shows what `draw` draws, `seconds` after the last picture, or at once if that is `Infinity`.
   * Returns whether a trace is still fading.
   */
  show(draw: (drawing: Drawing) => void, size: Size, seconds: number): boolean;
  /** A point in the picture's own units, from its shares of the width and height. Without it, in `size`'s. */
  pointAt?(share: Point): Point;
}

/** A kind of screen, as `pixels`, `dots` and `vectors` give. */
export interface Screen<Drawing> extends Size {
  createDisplay(): Display<Drawing>;
}
