import { sprite, type Ink, type Legend, type PixelScreen, type Sprite } from '../../shared/game.ts';

export type Mood = 'smiling' | 'beaming' | 'surprised';

export interface GermArt {
  /** 14 pixels square. `d`, `m` and `l` are the dark, main and light tones of its colour. */
  body: string;
  /** The row of the body where the face begins. */
  faceRow: number;
}

/** The three germs again, drawn large. */
export interface MascotArt {
  /** Each body is the left half, 15 wide and up to 30 high. It is mirrored, and its `m` is then shaded. */
  bodies: [GermArt, GermArt, GermArt];
  faces: Record<Mood, string>;
}

/** One look: a set of drawings. Only the marks are common to all looks. */
export interface LookArt {
  /** A round one, a triangular one and a square one: a germ's outline is its mark. */
  germs: [GermArt, GermArt, GermArt];
  faces: Record<Mood, string>;
  mascots: MascotArt;
  /** The left half of a capsule, 15 by 14. It is lit from above whichever way it is turned. */
  half: string;
  /** What flies out of a pop. */
  spark: string;
  /** What the next capsule waits on. */
  holder: string;
  glass: Ink;
  collar: Ink;
  /** Capsules in the light tone of each colour, with dark marks. */
  pastel?: boolean;
  paintScenery(screen: PixelScreen): void;
}

export const legend: Legend = {
  k: 'black',
  x: 'coal',
  a: 'slate',
  t: 'steel',
  s: 'silver',
  w: 'white',
  u: 'umber',
  b: 'clay',
  n: 'tan',
  f: 'skin',
  c: 'cream',
  h: 'maroon',
  r: 'red',
  o: 'orange',
  y: 'yellow',
  p: 'pine',
  g: 'green',
  e: 'lime',
  j: 'navy',
  z: 'blue',
  q: 'cyan',
  v: 'violet',
  i: 'pink',
};

export function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** Prints a picture in the middle of each row, from row `top` down. */
export function stamped(rows: string[], picture: string, top: number): string[] {
  const stamp = rowsOf(picture);
  const left = (rows[0]!.length - stamp[0]!.length) >> 1;
  return rows.map((row, y) =>
    row.replace(/./g, (under, x: number) => {
      const over = stamp[y - top]?.[x - left] ?? '.';
      return over === '.' ? under : over;
    }),
  );
}

export function reversed(row: string): string {
  return row.split('').reverse().join('');
}

/** Adds a black line all round, once, so that no frame pays for it. */
export function outlined(rows: string[]): string[] {
  const clear = '.'.repeat((rows[0]?.length ?? 0) + 2);
  const padded = [clear, ...rows.map((row) => `.${row}.`), clear];
  const isInked = (x: number, y: number): boolean => (padded[y]?.[x] ?? '.') !== '.';
  return padded.map((row, y) =>
    row.replace(/\./g, (_, x: number) =>
      isInked(x - 1, y) || isInked(x + 1, y) || isInked(x, y - 1) || isInked(x, y + 1) ? 'k' : '.',
    ),
  );
}

/** An outlined piece of scenery. */
export function prop(picture: string): Sprite {
  return sprite(outlined(rowsOf(picture)), legend);
}
