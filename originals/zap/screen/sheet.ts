import { sprite, type Ink, type Sprite } from '../../shared/game.ts';
import { colourBits, germ, joinedDown, joinedLeft, joinedRight, joinedUp } from '../engine/jar.ts';
import { legend, outlined, reversed, rowsOf, stamped, type LookArt, type Mood } from './look.ts';
import { artOf, type Look } from './looks.ts';

export const tile = 16;

interface Tones {
  d: Ink;
  m: Ink;
  l: Ink;
}

const tones: Tones[] = [
  { d: 'maroon', m: 'red', l: 'pink' },
  { d: 'orange', m: 'yellow', l: 'cream' },
  { d: 'navy', m: 'blue', l: 'cyan' },
];

/** The same in every look, and readable without colour. */
const marks = [
  '..wwww.. .wddddw. wddddddw wddddddw wddddddw wddddddw .wddddw. ..wwww..',
  '...uu... ...uu... ..uuuu.. ..uuuu.. .uuuuuu. .uuuuuu. uuuuuuuu',
  'wwwwwwww wddddddw wddddddw wddddddw wddddddw wddddddw wddddddw wwwwwwww',
];
const markRow = 4;

export function tonesOf(cell: number): Tones {
  return tones[(cell & colourBits) - 1]!;
}

function transposed(rows: string[]): string[] {
  return rows.map((_, x) => rows.map((row) => row.charAt(x)).join(''));
}

/** Light from above: a bright top edge, and two rows of shade underneath. */
function shaded(rows: string[]): string[] {
  const isEdge = (x: number, y: number): boolean => rows[y]?.[x] === 'k';
  return rows.map((row, y) =>
    row.replace(/m/g, (_, x: number) => (isEdge(x, y - 1) ? 'l' : isEdge(x, y + 1) ? 'd' : 'm')),
  );
}

function halfRows({ half }: LookArt, cell: number): string[] {
  const left = outlined(rowsOf(half)).map((row) => row.slice(0, tile));
  if (cell & joinedRight) return left;
  if (cell & joinedLeft) return left.map(reversed);
  if (cell & joinedDown) return transposed(left);
  if (cell & joinedUp) return transposed(left).reverse();
  return left.map((row) => row.slice(0, tile / 2) + reversed(row.slice(0, tile / 2)));
}

function draw(art: LookArt, cell: number, mood: Mood): Sprite {
  const index = (cell & colourBits) - 1;
  const { body, faceRow } = art.germs[index]!;
  const { d, m, l } = tonesOf(cell);
  const inks = { ...legend, d, m, l };
  if (cell & germ) return sprite(stamped(outlined(rowsOf(body)), art.faces[mood], faceRow + 1), inks);

  const half = shaded(halfRows(art, cell));
  if (!art.pastel) return sprite(stamped(half, marks[index]!, markRow), inks);
  const darkMark = marks[index]!.replace(/d/g, '.').replace(/w/g, 'D');
  return sprite(stamped(half, darkMark, markRow), {
    ...inks,
    D: d,
    d: m,
    m: index === 1 ? m : l,
    l: 'white',
  });
}

const drawn = new Map<string, Sprite>();

export function kept(key: string, make: () => Sprite): Sprite {
  if (!drawn.has(key)) drawn.set(key, make());
  return drawn.get(key)!;
}

/** The sprite for a cell of the jar. */
export function pieceSprite(look: Look, cell: number, mood: Mood = 'smiling'): Sprite {
  return kept(`${look} ${cell} ${mood}`, () => draw(artOf[look], cell, mood));
}

export function sparkSprite(look: Look, cell: number): Sprite {
  return kept(`${look} ${cell} spark`, () => sprite(artOf[look].spark, { ...legend, ...tonesOf(cell) }));
}

/** Only the rim of a half and its mark, for where a capsule will land. */
export function ghostSprite(look: Look, cell: number): Sprite {
  return kept(`${look} ${cell} ghost`, () => {
    const rim = halfRows(artOf[look], cell).map((row) => row.replace(/[^k]/g, '.').replace(/k/g, 'm'));
    const mark = marks[(cell & colourBits) - 1]!.replace(/d/g, '.').replace(/[uw]/g, 'm');
    const { m, l } = tonesOf(cell);
    return sprite(stamped(rim, mark, markRow), { m: artOf[look].pastel && m !== 'yellow' ? l : m });
  });
}
