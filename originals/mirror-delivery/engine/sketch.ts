import type { Point } from '../../shared/engine/index.ts';
import { grannyFeet, type Level } from './level.ts';
import { centreOf, columnCount, rowCount, tiles, tileSize } from './world.ts';

export const starts = ['luke', 'crow', 'pile', 'granny'] as const;

export type Start = (typeof starts)[number];

/** What a level holds for a start that is in this tile. */
export function startIn(start: Start, column: number, row: number): Point {
  const { x, y } = centreOf(column, row);
  const feet = y + tileSize / 2;
  if (start === 'crow') return { x, y };
  return start === 'granny' ? { x: x - grannyFeet.x, y: Math.max(0, feet - grannyFeet.y) } : { x, y: feet };
}

const markers: Record<Start, string> = { luke: 'l', crow: 'n', pile: 'p', granny: 'g' };

/**
 * A level from a picture of it, in which `l`, `p` and `g` mark Luke, the pile and Granny, and `n` the Crow's nest.
 * Empty rows at the top and empty tiles at the right may be left out.
 */
export function sketchLevel(name: string, seconds: number, weights: number[], picture: string): Level {
  const drawn = picture.trim().split(/\s+/);
  const lines = [...Array<string>(rowCount - drawn.length).fill(''), ...drawn];
  const find = (start: Start): Point => {
    const row = lines.findIndex((line) => line.includes(markers[start]));
    return startIn(start, lines[row]?.indexOf(markers[start]) ?? 0, Math.max(row, 0));
  };
  const rows = lines.map((line) =>
    line.replace(markers.crow, tiles.nest).replace(/[lpg]/g, tiles.empty).padEnd(columnCount, tiles.empty),
  );
  return {
    name,
    seconds,
    weights,
    luke: find('luke'),
    crow: find('crow'),
    pile: find('pile'),
    granny: find('granny'),
    rows,
  };
}
