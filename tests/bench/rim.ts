/** The speed of Rim's engine, and how its pilot plays: `node tests/bench/rim.ts`. It exits with 1 below a target. */
import {
  createPilot,
  createRimShooter,
  generateWeb,
  tempest2000Preset,
  tempestPreset,
} from '../../originals/rim/engine/index.ts';

const steps = 180_000;
const seeds = 50;

/** Seconds of play for each second of CPU, on a busy level with the fire key down. */
function timesRealTime(lanes: number): number {
  const game = createRimShooter(
    tempest2000Preset({ lives: 10_000, webs: [generateWeb({ shape: 'ellipse', lanes })] }),
  );
  game.reset(90);
  const start = process.cpuUsage();
  for (let step = 0; step < steps; step++) {
    game.step({ fire: true, move: ((step >> 6) % 3) - 1 });
    game.drain();
  }
  const { user, system } = process.cpuUsage(start);
  return Math.round((steps * game.stepSeconds * 1e6) / (user + system));
}

function clearsNine(seed: number): boolean {
  const [game, pilot] = [createRimShooter(tempestPreset({ seed })), createPilot()];
  while (game.state.phase !== 'over' && game.state.level < 10) game.step(pilot(game));
  return game.state.level === 10;
}

const [usual, few, many] = [timesRealTime(16), timesRealTime(25), timesRealTime(250)];
const cleared = Array.from({ length: seeds }, (_, index) => index + 1).filter(clearsNine).length;
console.log(`Times real time: ${usual} on 16 lanes, ${few} on 25, ${many} on 250`);
console.log(`The pilot clears levels 1 to 9 of the 1981 preset on ${cleared} of ${seeds} seeds`);
if (usual < 1000 || few > 10 * many || cleared <= seeds / 2) process.exitCode = 1;
