/** The computer players: how well they play, which is the same on every machine, and how fast Zap's proves. */
import type { Original } from '../../../originals/list.ts';
import type * as Rim from '../../../originals/rim/engine/index.ts';
import type * as Tamp from '../../../originals/tamp/engine/index.ts';
import { seedOfDate } from '../../../originals/zap/engine/daily.ts';
import { dailyLevel } from '../../../originals/zap/engine/dealer.ts';
import type * as Zap from '../../../originals/zap/engine/index.ts';
import type * as Proof from '../../../originals/zap/engine/proof.ts';
import type { Bench } from '../bench.ts';
import { cpuSeconds, median } from '../cost.ts';
import { atLeast, show, type Line, type Row, type Target } from '../report.ts';
import { engineOf } from '../scenarios.ts';
import { zapPlayers } from './zap-players.ts';
import { mirrorDelivery } from './mirror-delivery-pilots.ts';

const seedsTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const line = (name: string, result: string, target?: Target): Line => ({ name, figures: { result }, target });

async function tamp(bench: Bench): Promise<Line[]> {
  const { createTamp, createPilot } = await engineOf<typeof Tamp>(bench, 'tamp');
  /** Undefined if three lives were not enough. */
  const secondsToClear = (seed: number, level: number) => {
    const [game, pilot] = [createTamp({ seed, level }), createPilot()];
    for (let steps = 0; game.state.phase !== 'over'; steps++) {
      if (game.state.phase === 'cleared') return steps * game.stepSeconds;
      game.step(pilot(game));
    }
    return undefined;
  };
  return [1, 3, 8].map((level) => {
    const clears = seedsTo(100).flatMap((seed) => secondsToClear(seed, level) ?? []);
    const result = `cleared on ${clears.length} of 100 seeds, in a median of ${Math.round(median(clears))} s`;
    return line(`tamp, level ${level}`, result, level === 1 ? atLeast(clears.length, 95) : undefined);
  });
}

async function rim(bench: Bench): Promise<Line[]> {
  const { createRimShooter, createPilot, tempestPreset } = await engineOf<typeof Rim>(bench, 'rim');
  const clears = seedsTo(50).filter((seed) => {
    const [game, pilot] = [createRimShooter(tempestPreset({ seed })), createPilot()];
    while (game.state.phase !== 'over' && game.state.level < 10) game.step(pilot(game));
    return game.state.level === 10;
  }).length;
  return [line('rim, levels 1 to 9 of 1981', `cleared on ${clears} of 50 seeds`, atLeast(clears, 26))];
}

async function zap(bench: Bench): Promise<Line[]> {
  const { finish, prove } = await bench.import<typeof Proof>('internal/originals/zap/engine/proof');
  const rate = (level: number, seeds: number[]) =>
    seeds.length / cpuSeconds(() => seeds.forEach((seed) => finish(prove(level, seed))));
  // A year after the shipped table ends, failed variants included.
  const days = seedsTo(365).map((day) => new Date(Date.UTC(2030, 0, day)).toISOString().slice(0, 10));
  const dailies = rate(dailyLevel, days.map(seedOfDate));
  return [
    line('zap, the dailies of 2030', `${show(dailies)} proved a second`, atLeast(dailies, 13)),
    line('zap, level 30', `${show(rate(30, seedsTo(40)))} proved a second`),
    ...zapPlayers(await engineOf<typeof Zap>(bench, 'zap')),
  ];
}

const measures: Partial<Record<Original, (bench: Bench) => Promise<Line[]>>> = {
  tamp,
  rim,
  zap,
  'mirror-delivery': mirrorDelivery,
};

export const pilots: Row = {
  title: 'the computer players',
  async measure(bench) {
    const lines: Line[] = [];
    for (const id of bench.games) lines.push(...((await measures[id]?.(bench)) ?? []));
    return lines;
  },
};
