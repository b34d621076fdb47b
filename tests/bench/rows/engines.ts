import { costOf, cpuSeconds, interleave, type Trial } from '../cost.ts';
import { frameSeconds, playBack, type Recording } from '../recording.ts';
import { atLeast, times, type Row } from '../report.ts';
import { recordingOf } from '../scenarios.ts';

const leastFrames = 18_000;

/** The cost of one second of play. */
export function runEngine({ game, whole }: Recording): Trial {
  const replays = Math.ceil(leastFrames / whole.inputs.length);
  return async () => {
    const seconds = cpuSeconds(() => {
      for (let replay = 0; replay < replays; replay++) playBack(game, whole);
    });
    const played = replays * whole.inputs.length * frameSeconds;
    return costOf((thread) => (thread === 'main' ? (1000 * seconds) / played : 0));
  };
}

export const engines: Row = {
  title: "each engine in Node, on its pilot's recorded inputs",
  async measure(bench) {
    const trials: Trial[] = [];
    for (const id of bench.games) trials.push(runEngine(await recordingOf(bench, id)));
    const costs = await interleave(bench.rounds, trials);
    return costs.map(({ main }, index) => ({
      name: bench.games[index]!,
      figures: { 'a second of play': main, 'real time': times(1000 / main) },
      target: atLeast(1000 / main, 1000, 'x'),
    }));
  },
};
