import { sprite, type Legend, type Sprite } from '../../../shared/game.ts';

const legend: Legend = {
  k: 'black',
  c: 'coal',
  s: 'slate',
  e: 'steel',
  v: 'silver',
  w: 'white',
  u: 'umber',
  l: 'clay',
  t: 'tan',
  f: 'skin',
  m: 'cream',
  a: 'maroon',
  r: 'red',
  o: 'orange',
  y: 'yellow',
  p: 'pine',
  g: 'green',
  i: 'lime',
  n: 'navy',
  b: 'blue',
  z: 'cyan',
  x: 'violet',
  q: 'pink',
};

function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/**
 * A sprite made of layers, each over the last, with their top left corners together. It is as wide as its longest
 * row, so the other rows leave out their clear pixels on the right. A lone `.` is an empty row.
 */
export function draw(...layers: string[]): Sprite {
  const stack = layers.map(rowsOf).reverse();
  const height = Math.max(...stack.map((rows) => rows.length));
  const width = Math.max(...stack.flat().map((row) => row.length));
  const pixel = (x: number, y: number): string =>
    stack.map((rows) => rows[y]?.[x] ?? '.').find((ink) => ink !== '.') ?? '.';
  return sprite(
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixel(x, y)).join('')),
    legend,
  );
}

/** A layer moved down. */
export function lower(rows: number, picture: string): string {
  return '. '.repeat(rows) + picture;
}
