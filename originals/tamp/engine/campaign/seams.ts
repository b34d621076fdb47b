import { seamNames, type SeamName } from '../types.ts';

export const levelsPerSeam = 3;
export const lastLevel = 15;

/**
 * `#` is a pillar, `=` rails, `c` a cart on them, `~` water, `g` gas and `o` a brazier. A seam's levels turn
 * its plan over, so every corner but the last has to be fit to start in.
 */
const floorPlans: Readonly<Record<Exclude<SeamName, 'coal'>, string>> = {
  haulage: `
    .............
    .#.##.#.##.#.
    .............
    .##.###.##.#.
    ..c=======...
    .#.##.#.##.#.
    ...=======c..
    .#.##.##.###.
    ....c======..
    .#.#.##.##.#.
    .............`,
  sump: `
    .......~.....
    .#.#.#.~##.#.
    .......~~....
    .##.#~#~~#.#.
    ...~~~~~~....
    .#.#~~##~~#..
    ....~~#~~~~~~
    .#.#.~~~#.##.
    .....#~......
    .#.#..~#.#.#.
    ......~......`,
  gas: `
    .....ggg.....
    .#.#.#.g#..#.
    .......gg....
    ..#g#.#..#.#.
    .#.gg...#gg..
    ...#g#.#..g#.
    .#..g...#gg..
    ..#.#.#g...#.
    ......gg#....
    .#.#.#g..#.#.
    ....ggg......`,
  deep: `
    .............
    .#.##.o.##.#.
    .............
    .#.#.###.#.#.
    .o.#.......o.
    .....#o#.#...
    .#.#.....#.#.
    .#.#.###.#.#.
    .............
    .#.o#.#.#o.#.
    .............`,
};

/** After the ending, the four lower seams come round again, one level each. */
export function seamOf(level: number): SeamName {
  const index =
    level > lastLevel
      ? 1 + ((level - lastLevel - 1) % (seamNames.length - 1))
      : Math.floor((level - 1) / levelsPerSeam);
  return seamNames[index] as SeamName;
}

export function opensSeam(level: number): boolean {
  return level > 1 && seamOf(level) !== seamOf(level - 1);
}

/** One waits at the top of each seam, and on every level of the last two seams, where one would not last. */
export function hasSpareHelmet(level: number): boolean {
  return level <= lastLevel && (opensSeam(level) || level > lastLevel - 2 * levelsPerSeam);
}

/** One mark for each cell, row by row: as written, then left for right, then upside down. */
export function floorPlanOf(seam: keyof typeof floorPlans, level: number): string[] {
  const rows = floorPlans[seam]
    .trim()
    .split(/\s+/)
    .map((row) => row.split(''));
  const turn = (level - 1) % levelsPerSeam;
  if (turn === 1) return rows.flatMap((row) => row.toReversed());
  return (turn === 2 ? rows.toReversed() : rows).flat();
}
