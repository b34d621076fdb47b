import type { Jar } from '../engine/jar.ts';
import { tile } from './sheet.ts';

/** Where things are, in the picture's pixels. */
export interface Layout {
  columns: number;
  rows: number;
  /** The inside of the jar. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The middle of the strip beside the jar. */
  aside: number;
}

/** The picture of the 8 by 16 jar. */
export const usualPicture = { width: 208, height: 288 };

/** The picture keeps one shape; a bigger jar gets more, and so smaller, pixels. */
export function layoutOf({ width, height }: Jar): Layout {
  const [columns, rows] = [13 * height, 18 * height];
  const left = 11 + ((columns - width * tile - 80) >> 2);
  const [right, bottom] = [left + width * tile, rows - 7];
  return {
    columns,
    rows,
    left,
    top: bottom - height * tile,
    right,
    bottom,
    aside: (right + 5 + columns) >> 1,
  };
}
