/** Mirror Delivery's balance and speed: `node tests/bench/mirror-delivery.ts`. It exits with 1 if either misses its target. */
import {
  createMirrorDelivery,
  createPilot,
  levels,
  type MirrorDeliveryState,
} from '../../originals/mirror-delivery/engine/index.ts';

const seeds = 40;
const fairShare = { min: 0.3, max: 0.7 };
const leastSpeed = 1000;

function play(level: number, seed: number, againstPilot: boolean): MirrorDeliveryState {
  const game = createMirrorDelivery({ level, seed });
  const [luke, crow] = [createPilot(), createPilot({ role: 'crow' })];
  while (game.state.phase !== 'over') game.step({ ...luke(game), ...(againstPilot && crow(game)) });
  return game.state;
}

let lukeWins = 0;
for (const [level, { name, seconds }] of levels.entries()) {
  const wins = Array.from({ length: seeds }, (_, index) => play(level, index + 1, true)).filter(
    ({ winner }) => winner === 'luke',
  ).length;
  lukeWins += wins;
  const alone = Math.ceil(play(level, 1, false).steps / 60);
  console.log(
    `${level} ${name}: ${alone} s of ${seconds} against an idle Crow; Luke wins ${wins} of ${seeds} against its pilot`,
  );
}
const share = lukeWins / seeds / levels.length;
console.log(`Luke wins ${Math.round(100 * share)}% in all`);

const steps = 600_000;
const game = createMirrorDelivery();
const before = process.cpuUsage();
for (let step = 0; step < steps; step++) {
  if (game.state.phase === 'over') game.reset();
  const isOut = step % 400 < 200;
  game.step({
    right: isOut,
    left: !isOut,
    up: step % 50 < 9,
    grab: step % 30 === 0,
    pointer: { x: step % 640, y: 150 },
  });
}
const { user, system } = process.cpuUsage(before);
const speed = Math.round((steps * game.stepSeconds * 1e6) / (user + system));
console.log(`The engine alone runs at ${speed} times real time`);
if (share < fairShare.min || share > fairShare.max || speed < leastSpeed) process.exitCode = 1;
