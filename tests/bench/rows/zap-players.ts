/** How far people might get in Zap: the paced pilot, seeing late and making slips. */
import { nextRandom, seedRandom } from '../../../originals/shared/engine/random.ts';
import type * as Zap from '../../../originals/zap/engine/index.ts';
import { speeds } from '../../../originals/zap/engine/speed.ts';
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

/** How each try at each level ended. */
function lateTries(engine: typeof Zap, speed: Zap.Speed): Zap.ZapState[][] {
  return allLevels.map((level) =>
    tries.map((seed) => play(engine, { level, speed }, late, slipping(100 * level + seed))),
  );
}

/** The share of tries that were won, for levels 1 to 3, 4 to 6 and so on. */
function sharesWon(ends: Zap.ZapState[][]): number[] {
  return allLevels
    .filter((level) => level % levelsToABand === 0)
    .map((last) => ends.slice(last - levelsToABand, last).flat())
    .map((band) => band.filter(({ result }) => result === 'cleared').length / band.length);
}

function lateLine(speed: Zap.Speed, ends: Zap.ZapState[][]): Line {
  const firstLosses = tries.map(
    (_, at) => ends.findIndex((level) => level[at]!.result !== 'cleared') + 1 || Infinity,
  );
  const losses = ends.flat().filter(({ result }) => result !== 'cleared');
  const after = median(losses.map(({ capsules }) => capsules));
  const percents = sharesWon(ends).map((share) => Math.round(100 * share));
  const result = `first loss on level ${median(firstLosses)}, after ${after} capsules; % won: ${percents.join(' ')}`;
  return { name: `zap, 250 ms late on ${speed}`, figures: { result } };
}

/** The tries that a level can be expected to take on slow, for a player who stays and for one who takes the offer. */
function offerLines(slow: number[], calm: number[]): Line[] {
  const line = (name: string, triesAt: (won: number, band: number) => number): Line => ({
    name: `zap, tries a level, ${name}`,
    figures: { result: slow.map((won, band) => triesAt(won, band).toFixed(1)).join(' ') },
  });
  return [
    line('staying on slow', (won) => 1 / won),
    line('taking calm after two', (won, band) => 2 - won + (1 - won) ** 2 / calm[band]!),
  ];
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
  const ends = speeds.map((speed) => lateTries(engine, speed));
  const [calm = [], slow = []] = ends.map(sharesWon);
  return [...proofs, ...speeds.map((speed, at) => lateLine(speed, ends[at]!)), ...offerLines(slow, calm)];
}
