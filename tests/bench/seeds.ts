/** Games are tuned on seeds up to this one, so the figures come from runs that no tuning has seen. */
const lastTuningSeed = 1000;

export function freshSeeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => lastTuningSeed + index + 1);
}
