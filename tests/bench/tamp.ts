/** How well Tamp's pilot plays: `node tests/bench/tamp.ts`. It exits with 1 if level 1 falls below the target. */
import { createPilot, createTamp } from '../../originals/tamp/engine/index.ts';

const seeds = 100;
const target = 95;

/** Seconds to clear the level, or undefined if three lives were not enough. */
function secondsToClear(seed: number, level: number): number | undefined {
  const [game, pilot] = [createTamp({ seed, level }), createPilot()];
  for (let steps = 0; game.state.phase !== 'over'; steps++) {
    if (game.state.phase === 'cleared') return steps * game.stepSeconds;
    game.step(pilot(game));
  }
  return undefined;
}

for (const level of [1, 3, 8]) {
  const times = Array.from({ length: seeds }, (_, index) => secondsToClear(index + 1, level))
    .filter((seconds) => seconds !== undefined)
    .toSorted((a, b) => a - b);
  const median = Math.round(times[times.length >> 1] ?? 0);
  console.log(
    `Level ${level}: cleared on ${times.length} of ${seeds} seeds, in a median of ${median} s of play`,
  );
  if (level === 1 && times.length < target) process.exitCode = 1;
}
