import type { Capsule } from '../../originals/zap/engine/capsule.ts';
import { createZap, type ZapConfig } from '../../originals/zap/engine/index.ts';
import { countGerms, germ, joinedLeft, joinedRight, type Jar } from '../../originals/zap/engine/jar.ts';

const letters = '.ryb';

/** The bottom rows of an 8 by 16 jar. `RYB` are germs and `ryb` halves; `r-y` is one capsule lying flat. */
function jarOf(rows: string[]): Jar<number[]> {
  const cells = rows.flatMap((row) =>
    [...row.matchAll(/(?<=(-?))([^-])(?=(-?))/g)].map(([, before, letter = '', after]) => {
      const kind = /[A-Z]/.test(letter) ? germ : before ? joinedLeft : after ? joinedRight : 0;
      return letters.indexOf(letter.toLowerCase()) | kind;
    }),
  );
  return { width: 8, height: 16, cells: [...Array<number>(128 - cells.length).fill(0), ...cells] };
}

/** The rows of a jar from its highest piece down, as `jarOf` reads them. */
export function rowsOf({ width, height, cells }: Jar<number[]>): string[] {
  const rows = Array.from({ length: height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map((cell) => {
        const letter = letters.charAt(cell & 3);
        return cell & germ ? letter.toUpperCase() : cell & joinedRight ? `${letter}-` : letter;
      })
      .join(''),
  );
  return rows.slice(rows.findIndex((row) => /\w/.test(row)));
}

export function gameWith(rows: string[], capsule: Partial<Capsule> = {}, config: ZapConfig = {}) {
  const game = createZap({ speed: 'calm', ...config });
  const jar = jarOf(rows);
  game.load({
    ...game.state,
    jar,
    germsLeft: countGerms(jar),
    capsule: { x: 3, y: 0, turn: 0, colours: [1, 2], ...capsule },
  });
  return game;
}
