import { colourBits, germ, matchLength, type Jar } from './jar.ts';

/** Whole numbers, so that every JavaScript engine ranks moves alike. Found by a search over sample boards. */
const weights = {
  germ: 100,
  /** For each row above the floor: high germs hide the others, so they go first. */
  germHeight: 4,
  half: 4,
  /** For each half that a run with a germ in it still lacks. */
  germLack: 87,
  /** A run of another colour on top of germs, each half that it lacks, and each germ under it. */
  cover: 83,
  coverLack: 61,
  coverDepth: 14,
  /** A run that hangs over its own colour, and will help when it falls. */
  hanging: 14,
  /** For each empty cell between a run of halves and the germs under it. */
  gap: 4,
  /** A run with no germ in it or under it, and each half that it lacks. */
  litter: 30,
  litterLack: 3,
  /** Halves in the top rows, under the neck and beside it. */
  crowdingNeck: 3,
  crowdingSide: 1,
  /** A run too near the top ever to reach four. */
  cramped: 139,
} as const;

const crowdedRows = 5;

/** How much work one column still is. It is read from the floor up, as runs of one colour. */
export function columnCost({ width, height, cells }: Jar<Uint8Array>, x: number): number {
  const crowding = x === width >> 1 || x === (width >> 1) - 1 ? weights.crowdingNeck : weights.crowdingSide;
  let cost = 0;
  let germsBelow = 0;
  let colourBelow = 0;
  let gap = 0;
  for (let y = height - 1; y >= 0;) {
    const colour = cells[y * width + x]! & colourBits;
    if (colour === 0) {
      gap++;
      y--;
      continue;
    }

    let lack = matchLength;
    let germs = 0;
    for (; y >= 0 && (cells[y * width + x]! & colourBits) === colour; y--, lack--) {
      if (cells[y * width + x]! & germ) {
        germs++;
        cost += weights.germ + weights.germHeight * (height - y);
      } else {
        cost += weights.half + (y < crowdedRows ? crowding * (crowdedRows - y) * (crowdedRows - y) : 0);
      }
    }

    if (germs > 0) cost += lack * weights.germLack;
    else if (germsBelow === 0) cost += weights.litter + lack * weights.litterLack;
    else if (colour === colourBelow) cost += weights.hanging + 2 * gap * weights.gap;
    else
      cost += weights.cover + lack * weights.coverLack + germsBelow * weights.coverDepth + gap * weights.gap;
    if (y + 1 < lack) cost += weights.cramped;

    germsBelow += germs;
    colourBelow = colour;
    gap = 0;
  }
  return cost;
}
