/**
 * Seeds that no tuning has seen, so that a figure does not flatter the game. Tune on seeds up to 1000.
 * If a result on these does lead to more tuning, they are spent: move that row on to the next thousand.
 */
export function freshSeeds(count: number, thousand = 1): number[] {
  return Array.from({ length: count }, (_, index) => 1000 * thousand + index + 1);
}
