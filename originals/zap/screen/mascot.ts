import { sprite, type Sprite } from '../../shared/game.ts';
import type { Colour } from '../engine/jar.ts';
import { legend, outlined, reversed, rowsOf, stamped, type Mood } from './look.ts';
import { artOf, type Look } from './looks.ts';
import { kept, tonesOf } from './sheet.ts';

/** The side of a mascot, with its outline. */
export const mascotSize = 32;

/** Light from the upper left: a bright rim, and a crescent of shade opposite. */
function rounded(rows: string[]): string[] {
  const isClear = (x: number, y: number): boolean => (rows[y]?.[x] ?? '.') === '.';
  const toneAt = (x: number, y: number): string => {
    if (isClear(x + 1, y) || isClear(x + 2, y + 2)) return 'd';
    return isClear(x - 1, y - 1) || isClear(x - 1, y - 2) ? 'l' : 'm';
  };
  return rows.map((row, y) => row.replace(/m/g, (_, x: number) => toneAt(x, y)));
}

/** The big germ of a colour, which stands beside the jar and takes a bow at the end. */
export function mascotSprite(look: Look, colour: Colour, mood: Mood): Sprite {
  return kept(`${look} ${colour} ${mood} mascot`, () => {
    const { mascots, pastel } = artOf[look];
    const { body, faceRow } = mascots.bodies[colour - 1]!;
    const whole = rounded(rowsOf(body).map((half) => half + reversed(half)));
    const rows = stamped(outlined(whole), mascots.faces[mood], faceRow + 1);
    const headroom = Array<string>(mascotSize - rows.length).fill('.'.repeat(mascotSize));
    const { d, m, l } = tonesOf(colour);
    const tones = pastel && m !== 'yellow' ? { d: m, m: l, l: 'white' as const } : { d, m, l };
    return sprite([...headroom, ...rows], { ...legend, ...tones });
  });
}
