/** How fast Zap's bot proves boards, and its engine steps, in CPU time on one core. */
import { seedOfDate } from '../../originals/zap/engine/daily.ts';
import { dailyLevel } from '../../originals/zap/engine/dealer.ts';
import { createPilot, createZap, type ZapInput } from '../../originals/zap/engine/index.ts';
import { finish, prove } from '../../originals/zap/engine/proof.ts';

const neededDailies = 13;
const neededTimesRealTime = 1000;

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function report(name: string, figure: number, needed = 0): void {
  console.log(`${name}: ${Math.round(figure)}${figure < needed ? `, which is below ${needed}` : ''}`);
  if (figure < needed) process.exitCode = 1;
}

// A year after the table ends, from a cold start, failed variants included.
const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2030, 0, 1 + day)).toISOString());
const dailySeconds = cpuSeconds(() =>
  days.forEach((day) => finish(prove(dailyLevel, seedOfDate(day.slice(0, 10))))),
);
report('Zap dailies proved a second', days.length / dailySeconds, neededDailies);

const seeds = Array.from({ length: 40 }, (_, seed) => seed);
report(
  'Zap level 30 boards proved a second',
  seeds.length / cpuSeconds(() => seeds.forEach((seed) => finish(prove(30, seed)))),
);

const [game, pilot] = [createZap({ level: 30, speed: 'calm' }), createPilot()];
const inputs: ZapInput[] = [];
while (game.state.phase !== 'over') {
  inputs.push(pilot(game));
  game.step(inputs.at(-1));
}
const replays = 50;
const replaySeconds = cpuSeconds(() => {
  for (let replay = 0; replay < replays; replay++) {
    game.reset();
    for (const input of inputs) game.step(input);
  }
});
report(
  'Zap engine, times real time',
  (replays * inputs.length * game.stepSeconds) / replaySeconds,
  neededTimesRealTime,
);
