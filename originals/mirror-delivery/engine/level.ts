import {
  fail,
  list,
  number,
  object,
  text,
  type Check,
  type Point,
  type Shape,
} from '../../shared/engine/index.ts';
import { blaming, withFault } from './fault.ts';
import { columnCount, rowCount, tiles, worldHeight, worldWidth } from './world.ts';

/** Positions are in screen pixels, from the top left of the status row. */
export interface Level {
  name: string;
  /** The time limit. */
  seconds: number;
  /** One for each crate, from 1 to 5. */
  weights: number[];
  /** Luke's feet. */
  luke: Point;
  /** The Crow's centre. */
  crow: Point;
  /** The foot of the first crate. The rest follow to its right. */
  pile: Point;
  /** Granny's top left. */
  granny: Point;
  /** 23 rows of 40 tiles. */
  rows: string[];
}

export const levelLimits = { nameLength: 60, crates: 20, seconds: 86_400, bytes: 256_000 } as const;

/** From Granny's top left to her feet. */
export const grannyFeet: Readonly<Point> = { x: 8, y: 28 };

const tileCharacters: readonly string[] = Object.values(tiles);

export const checkX = number({ min: 0, max: worldWidth });
export const checkY = number({ min: 0, max: worldHeight });
export const checkWeight = number({ min: 1, max: 5 });

const checkPosition = blaming('position', object<Point>({ x: checkX, y: checkY }));

function checkRow(value: unknown, field: string): string {
  const row = text()(value, field);
  if (row.length !== columnCount)
    throw new TypeError(`${field} must have ${columnCount} tiles, not ${row.length}`);
  const column = row.split('').findIndex((tile) => !tileCharacters.includes(tile));
  return column === -1 ? row : fail(`${field}[${column}]`, `one of ${tileCharacters.join(' ')}`, row[column]);
}

export function checkName(value: unknown, field: string): string {
  const name = text()(value, field);
  return name.trim() !== '' && name.length <= levelLimits.nameLength
    ? name
    : fail(field, `1 to ${levelLimits.nameLength} characters`, name);
}

const shape: Shape<Level> = {
  name: blaming('name', checkName),
  seconds: blaming('time', number({ min: 1, max: levelLimits.seconds })),
  weights: blaming('crates', list(checkWeight, { min: 1, max: levelLimits.crates })),
  luke: checkPosition,
  crow: checkPosition,
  pile: checkPosition,
  granny: checkPosition,
  rows: blaming('map', list(checkRow, { min: rowCount, max: rowCount })),
};

/** A level that is well formed, though it may still be unfinished in the editor. */
export const checkDraft: Check<Level> = object(shape);

export function hasTile({ rows }: Level, tile: string): boolean {
  return rows.some((row) => row.includes(tile));
}

/** A level that can be played. */
export function checkLevel(value: unknown, field: string): Level {
  const level = checkDraft(value, field);
  if (!hasTile(level, tiles.zone))
    throw withFault('zone', new TypeError(`${field}.rows has no delivery zone (${tiles.zone})`));
  return level;
}
