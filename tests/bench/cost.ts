/** CPU milliseconds. Waiting for a core adds nothing to them. */
export interface Cost {
  /** The page's main thread: script, style, layout, paint and, with no GPU, canvas drawing. */
  main: number;
  /** The page's other threads: mostly raster, with layer upkeep, audio and garbage collection. */
  raster: number;
  /** The process that puts the layers together on the screen. */
  compositor: number;
}

export function costOf(part: (thread: keyof Cost) => number): Cost {
  return { main: part('main'), raster: part('raster'), compositor: part('compositor') };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Only the main thread has a fine clock. The others tick every 10 ms, so they take a mean. */
function typical(costs: Cost[]): Cost {
  return costOf((thread) => {
    const values = costs.map((cost) => cost[thread]);
    return thread === 'main' ? median(values) : values.reduce((sum, value) => sum + value) / values.length;
  });
}

export type Trial = () => Promise<Cost>;

/** Runs the trials in turn, round after round, so that a change in the machine's speed falls on all alike. */
export async function interleave<Trials extends Trial[] | []>(rounds: number, trials: Trials) {
  const costs = trials.map((): Cost[] => []);
  // A first round compiles the code and fills the caches.
  for (const trial of trials) await trial();
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of trials.entries()) costs[index]!.push(await trial());
  }
  return costs.map(typical) as { [Index in keyof Trials]: Cost };
}

/** For work in Node. */
export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
