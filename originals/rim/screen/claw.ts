import { clamp } from '../../shared/engine/index.ts';
import { nearestLane, type Shot } from '../engine/index.ts';
import { polygon, rays, weights } from './shapes.ts';
import { clawOutline } from './outlines.ts';
import { between, placed, weightOf, type Placement, type Scene, type Stage } from './stage.ts';

/** The claw keeps its feet on one lane and leans toward the next, so it is always plain where it will fire. */
function placeClaw(scene: Scene, stage: Stage): Placement {
  const { lane, depth } = between(scene, scene.game.state.claw);
  const lean = 1.3 * (lane - Math.round(lane));
  const { center, across, inward } = stage.across(nearestLane(scene.game.web, lane), depth, true);
  return { center, across, inward: { x: inward.x - lean * across.x, y: inward.y - lean * across.y } };
}

/** Its own lines fly apart. Under reduced motion it stays whole, and is struck through. */
function drawWreck({ screen, game, palette, calm }: Scene, placement: Placement): void {
  const age = game.state.phaseSeconds / (game.config.timings.death || 1);
  const spread = calm ? 0 : 1 - (1 - clamp(age, 0, 1)) ** 3;
  const { center } = placement;
  const pen = screen.pen(palette.claw, weights.bold, calm ? 0.5 : 2 - 2 * age);
  const corners = placed(placement, clawOutline);
  corners.slice(1).forEach((to, at) => {
    const from = corners[at]!;
    const [x, y] = [(from.x + to.x) / 2 - center.x, (from.y + to.y) / 2 - center.y];
    pen.trace([from, to].map((end) => ({ x: end.x + 2.6 * x * spread, y: end.y + 2.6 * y * spread })));
  });
  const burst = screen.pen(palette.shot, weights.plain, calm ? 1 : 1.4 - 2 * age);
  if (calm) return rays(burst, center, 0, 0.13, 4, Math.PI / 4);
  const star = polygon(center, 0.3 * spread, 18, 0.3);
  const notches = polygon(center, 0.13 * spread, 18, 0.3);
  burst.trace(
    star.map((tip, at) => (at % 2 ? notches[at]! : tip)),
    true,
  );
}

export function drawClawAt(scene: Scene, placement: Placement): void {
  const { screen, palette, neon } = scene;
  const corners = placed(placement, clawOutline);
  if (neon) screen.fill(palette.claw, 0.5).trace(corners);
  screen.plate(palette.claw).trace(corners);
  screen.pen(palette.claw, weightOf(placement)).trace(corners, true);
}

export function drawClaw(scene: Scene, stage: Stage): void {
  const { phase } = scene.game.state;
  if (phase === 'dying') drawWreck(scene, placeClaw(scene, stage));
  else if (phase !== 'over') drawClawAt(scene, placeClaw(scene, stage));
}

/** The player's shots are diamonds or streaks; the enemy's are crosses, ringed if they cannot be shot down. */
function drawShot(scene: Scene, stage: Stage, shot: Shot): void {
  const { screen, palette, time, calm } = scene;
  const { lane, depth } = between(scene, shot);
  const center = stage.point(lane, depth);
  const size = 0.008 + 0.024 * Math.min(stage.scale(depth), 1.5);
  if (shot.source === 'claw') {
    screen.pen(palette.claw, weights.plain).trace(polygon(center, 0.7 * size, 4), true);
  } else if (shot.source === 'laser') {
    screen.pen(palette.claw, weights.bold).trace([center, stage.point(lane, Math.min(depth + 0.05, 1))]);
    screen.pen(palette.shot, weights.fine).trace(polygon(center, size, 6), true);
  } else if (shot.source === 'droid') {
    screen.pen(palette.shot, weights.fine).trace(polygon(center, 0.6 * size, 3), true);
  } else {
    const pen = screen.pen(palette.shot, weights.plain);
    rays(pen, center, 0.3 * size, 1.3 * size, 4, calm ? Math.PI / 4 : time * 9);
    if (shot.source === 'mirror') pen.trace(polygon(center, 1.3 * size, 8), true);
  }
}

export function drawShots(scene: Scene, stage: Stage): void {
  const { shots, enemyShots } = scene.game.state;
  for (const shot of [...shots, ...enemyShots]) drawShot(scene, stage, shot);
}

/** A token is a string of rings coming up its lane. */
export function drawTokens(scene: Scene, stage: Stage): void {
  for (const token of scene.game.state.tokens) {
    const { lane, depth } = between(scene, token);
    for (let ring = 0; ring < 3; ring++) {
      const at = depth + ring * 0.035;
      const pen = scene.screen.pen(ring ? 'lime' : scene.palette.shot, weights.plain, 1 - ring * 0.2);
      pen.trace(polygon(stage.point(lane, at), 0.016 + 0.055 * stage.scale(at), 10), true);
    }
  }
}

/** The droid is a tumbling cube. */
export function drawDroid(scene: Scene, stage: Stage): void {
  const { screen, game, time, calm, neon } = scene;
  if (!game.state.droid) return;
  const { lane, depth } = between(scene, game.state.droid);
  const center = stage.point(lane, depth);
  const corners = polygon(center, 0.058, 6, calm ? Math.PI / 6 : time * 2);
  if (neon) screen.fill('cyan', 0.35).trace(corners);
  const pen = screen.pen('cyan', weights.plain);
  pen.trace(corners, true);
  for (const corner of [0, 2, 4]) pen.trace([center, corners[corner]!]);
}
