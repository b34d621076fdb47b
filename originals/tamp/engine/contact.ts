import type { Point } from '../../shared/engine/index.ts';
import { cellPixels } from './grid.ts';
import { flamesOf } from './shapes/flames.ts';
import type { Shape } from './shapes/shape.ts';
import type { Blast } from './types.ts';

/** The pixel that a position in cells is drawn at. */
export function pixelOf(cellUnits: number): number {
  return Math.round(cellUnits * cellPixels);
}

/** Whether two shapes, at positions in cells, have a drawn pixel in the same place. */
export function touches(first: Shape, firstAt: Point, second: Shape, secondAt: Point): boolean {
  const across = pixelOf(firstAt.x) - pixelOf(secondAt.x);
  const down = pixelOf(firstAt.y) - pixelOf(secondAt.y);
  if (Math.abs(across) >= cellPixels || Math.abs(down) >= cellPixels) return false;
  return first.some((row, y) => {
    const other = second[y + down];
    for (let x = 0; other && x < row.length; x++) {
      if (row[x] !== '.' && (other[x + across] ?? '.') !== '.') return true;
    }
    return false;
  });
}

export function isBurning(blast: Blast, shape: Shape, position: Point): boolean {
  // A blast keeps to its row and its column.
  if (Math.abs(position.x - blast.x) >= 1 && Math.abs(position.y - blast.y) >= 1) return false;
  return flamesOf(blast).some((flame) => touches(flame.shape, flame, shape, position));
}
