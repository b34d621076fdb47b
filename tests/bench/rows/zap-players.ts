/** How far people might get in Zap: the paced pilot, seeing late and making slips. */
import { nextRandom, seedRandom } from '../../../originals/shared/engine/random.ts';
import type * as Zap from '../../../originals/zap/engine/index.ts';
import { allLevels, claims, describeClaim } from '../../../originals/zap/table/paces.ts';
import { median } from '../cost.ts';
import { atLeast, type Line } from '../report.ts';

const late = { reaction: 0.25, pressesPerSecond: 4 };
/** The share of presses that miss their key, and of drops that land one column off. */
const slips = 0.1;
const tries = [1, 2, 3, 4, 5, 6, 7, 8];
const levelsToABand = 3;

function play(
  { createZap, createPilot }: typeof Zap,
  config: Zap.ZapConfig,
  pace: Zap.PilotOptions,
  slip: (input: Zap.ZapInput) => Zap.ZapInput = (input) => input,
): Zap.ZapState {
  const [game, pilot] = [createZap(config), createPilot(pace)];
  while (game.state.phase !== 'over' && game.state.capsules <= 400) game.step(slip(pilot(game)));
  return game.state;
}

function slipping(seed: number): (input: Zap.ZapInput) => Zap.ZapInput {
  const source = { random: seedRandom(seed) };
  return (input) => {
    if (Object.keys(input).length === 0 || nextRandom(source) >= slips) return input;
    return input.drop ? { drop: true, slide: nextRandom(source) < 0.5 ? -1 : 1 } : {};
  };
}

function lateLine(engine: typeof Zap, speed: Zap.Speed): Line {
  const ends = allLevels.map((level) =>
    tries.map((seed) => play(engine, { level, speed }, late, slipping(100 * level + seed))),
  );
  const wins = ends.map((level) => level.filter(({ result }) => result === 'cleared').length);
  const bands = allLevels
    .filter((level) => level % levelsToABand === 0)
    .map((last) => wins.slice(last - levelsToABand, last).reduce((sum, count) => sum + count))
    .map((count) => Math.round((100 * count) / levelsToABand / tries.length));
  const firstLosses = tries.map(
    (_, at) => ends.findIndex((level) => level[at]!.result !== 'cleared') + 1 || Infinity,
  );
  const losses = ends.flat().filter(({ result }) => result !== 'cleared');
  const after = median(losses.map(({ capsules }) => capsules));
  const result = `first loss on level ${median(firstLosses)}, losses after ${after} capsules; % won by three levels: ${bands.join(' ')}`;
  return { name: `zap, 250 ms late on ${speed}`, figures: { result } };
}

export function zapPlayers(engine: typeof Zap): Line[] {
  const proofs = claims.map((claim): Line => {
    const { speed, ...pace } = claim;
    const wins = allLevels.filter(
      (level) => play(engine, { level, speed }, pace).result === 'cleared',
    ).length;
    const result = `clears ${wins} of ${allLevels.length} levels`;
    return {
      name: `zap, ${describeClaim(claim)}`,
      figures: { result },
      target: atLeast(wins, allLevels.length),
    };
  });
  return [
    ...proofs,
    ...(['calm', 'slow', 'medium', 'fast'] as const).map((speed) => lateLine(engine, speed)),
  ];
}
