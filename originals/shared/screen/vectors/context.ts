export type Context = CanvasRenderingContext2D;

/** Just under a pixel, so that rounding cannot push a line off the browser's fast path. */
export const hairline = 0.99;

/** Clears a canvas, and has it run from -1 to 1. */
export function begin(context: Context): void {
  const { width, height } = context.canvas;
  context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  context.clearRect(-1, -1, 2, 2);
  context.lineCap = 'square';
  context.lineJoin = 'bevel';
}

export function createContext(side: number): Context {
  return Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d')!;
}
