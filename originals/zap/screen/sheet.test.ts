import { describe, expect, it } from 'vitest';
import { colours, germ, joinedDown, joinedLeft, joinedRight, joinedUp } from '../engine/jar.ts';
import { rowsOf } from './look.ts';
import { artOf, looks } from './looks.ts';
import { mascotSprite } from './mascot.ts';
import { pieceSprite, tile } from './sheet.ts';

const kinds = [germ, 0, joinedUp, joinedRight, joinedDown, joinedLeft];

/** Tells a shape by how wide it is near the top, in the middle and near the bottom. */
function shapeOf(body: string): string {
  const [top = 0, middle = 0, bottom = 0] = [2, 7, 11].map(
    (row) => rowsOf(body)[row]!.match(/[^.]{3,}/)?.[0].length,
  );
  if (top <= middle - 4 && bottom >= middle + 2) return 'triangle';
  if (top <= middle - 4 && bottom <= middle - 4) return 'circle';
  return Math.abs(top - middle) <= 2 && Math.abs(bottom - middle) <= 2 ? 'square' : 'unclear';
}

describe.each(looks)('%s', (look) => {
  it('fits every piece to a cell', () => {
    for (const cell of kinds.flatMap((kind) => colours.map((colour) => kind | colour))) {
      expect(pieceSprite(look, cell)).toMatchObject({ width: tile, height: tile });
    }
  });

  it('has a round, a triangular and a square germ', () => {
    expect(artOf[look].germs.map(({ body }) => shapeOf(body))).toEqual(['circle', 'triangle', 'square']);
  });

  it('has mascots with detail of their own, and not germs doubled', () => {
    for (const colour of colours) {
      const { width, height, slots } = mascotSprite(look, colour, 'smiling');
      const unlikeTheirPair = slots.filter((slot, at) => slot !== slots[at ^ 1]).length;
      expect([width, height]).toEqual([32, 32]);
      expect(unlikeTheirPair).toBeGreaterThan(100);
    }
  });

  it('has a face for each mood', () => {
    const moods = ['smiling', 'beaming', 'surprised'] as const;
    expect(new Set(moods.map((mood) => pieceSprite(look, germ | 1, mood).slots.join())).size).toBe(3);
  });
});

it('draws each look in outlines of its own, not in other colours', () => {
  for (const cell of [germ | 1, germ | 2, germ | 3, joinedRight | 1]) {
    const outlines = looks.map((look) => pieceSprite(look, cell).slots.map(Math.sign).join(''));
    expect(new Set(outlines).size).toBe(looks.length);
  }
});
