/** How far people might get in Zap: the paced pilot, seeing late and making slips. */
import { nextRandom, seedRandom } from '../../../originals/shared/engine/random.ts';
import type * as Zap from '../../../originals/zap/engine/index.ts';
import { speeds } from '../../../originals/zap/engine/speed.ts';
import { allLevels, claims, describeClaim } from '../../../originals/zap/table/paces.ts';
import { median } from '../cost.ts';
import { atLeast, atMost, type Line, type Target } from '../report.ts';
import { freshSeeds } from '../seeds.ts';

const late = { reaction: 0.25, pressesPerSecond: 4 };
/** The share of presses that miss their key, and of drops that land one column off. */
const slips = 0.1;
/** Tries at each level. A target needs enough for a band's figure to be good to about three points. */
const judgedTries = 60;
const otherTries = 8;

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
function lateTries(engine: typeof Zap, speed: Zap.Speed, tries: number): Zap.ZapState[][] {
  return allLevels.map((level) =>
    freshSeeds(tries, 3).map((seed) => play(engine, { level, speed }, late, slipping(100 * level + seed))),
  );
}

function percentWon(ends: Zap.ZapState[][], first: number, last: number): number {
  const tries = ends.slice(first - 1, last).flat();
  return (100 * tries.filter(({ result }) => result === 'cleared').length) / tries.length;
}

/** The percentage of tries won in each band of `size` levels. */
function bands(ends: Zap.ZapState[][], size: number): number[] {
  return allLevels.filter((last) => last % size === 0).map((last) => percentWon(ends, last - size + 1, last));
}

function falls(percents: number[]): number[] {
  return percents.slice(1).map((percent, before) => percents[before]! - percent);
}

function listed(figures: number[]): string {
  return figures.map(Math.round).join(' ');
}

function lateLine(speed: Zap.Speed, ends: Zap.ZapState[][]): Line {
  const firstLosses = ends[0]!.map(
    (_, at) => ends.findIndex((level) => level[at]!.result !== 'cleared') + 1 || Infinity,
  );
  const losses = ends.flat().filter(({ result }) => result !== 'cleared');
  const after = median(losses.map(({ capsules }) => capsules));
  const givenUp = Math.round((100 * losses.filter(({ result }) => result === null).length) / losses.length);
  const result = `first loss on level ${median(firstLosses)}, after ${after} capsules, ${givenUp}% given up; % won: ${listed(bands(ends, 3))}`;
  return { name: `zap, 250 ms late on ${speed}`, figures: { result } };
}

/** What an even climb through the 30 levels has to be. */
function curveLines(ends: Zap.ZapState[][]): Line[] {
  const line = (name: string, figures: number[], target: Target): Line => ({
    name: `zap, steady, ${name}`,
    figures: { result: listed(figures) },
    target,
  });
  const [threes, sixes] = [bands(ends, 3), bands(ends, 6)];
  const [tightest, last] = [percentWon(ends, 19, 21), percentWon(ends, 27, 30)];
  return [
    line('fall by three levels', falls(threes), atMost(Math.max(...falls(threes)), 25, ' points')),
    line('fall by six levels', falls(sixes), atLeast(Math.min(...falls(sixes)), 5, ' points')),
    line('% won by six levels', sixes, atLeast(Math.min(...sixes), 10)),
    line('% won on 19 to 21, and 27 to 30', [tightest, last], {
      text: 'fewer on the last',
      holds: last < tightest,
    }),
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
  const players = speeds.flatMap((speed) => {
    const isJudged = speed === 'steady';
    const ends = lateTries(engine, speed, isJudged ? judgedTries : otherTries);
    return [lateLine(speed, ends), ...(isJudged ? curveLines(ends) : [])];
  });
  return [...proofs, ...players];
}
