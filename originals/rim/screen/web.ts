import type { Pen } from '../../shared/game.ts';
import { nearestLane, type Point } from '../engine/index.ts';
import { polygon, rays, weights } from './shapes.ts';
import { between, type Scene, type Stage } from './stage.ts';

/** With more lanes than this, only some edges are drawn, or the far end would be a solid blot. */
const mostEdges = 64;

function ring(stage: Stage, pen: Pen, depth: number): void {
  const { rim, closed } = stage.view;
  pen.trace(
    rim.map((_, corner) => stage.point(corner - 0.5, depth)),
    closed,
  );
}

function shadeLanes({ screen, time, calm }: Scene, stage: Stage, color: string): void {
  const { lanes } = stage.view;
  const stripes: Point[][][] = [[], []];
  for (let lane = 0; lane < lanes; lane++) stripes[lane % 2]!.push(stage.lane(lane));
  const { zoom, shift } = stage.camera;
  const radius = zoom + Math.hypot(stage.eye.x - shift.x, stage.eye.y - shift.y);
  stripes.forEach((shapes, odd) =>
    screen.wash({ color, shapes, center: stage.eye, radius, strengths: [0, odd ? 0.2 : 0.42] }),
  );
  for (let rib = 0; rib < 3; rib++) {
    const depth = 1 - (((calm ? 0.5 : time * 0.25) + rib) % 3) / 3;
    if (depth > stage.nearest) ring(stage, screen.pen(color, weights.hair, Math.min(depth * 2, 0.5)), depth);
  }
}

export function drawWeb(scene: Scene, stage: Stage): void {
  const { screen, game, palette, neon, calm } = scene;
  const { zapSeconds } = game.state;
  const flash = calm ? 0 : zapSeconds / (game.config.timings.zap || 1);
  // The superzapper shows even an invisible web.
  const color = flash > 0.5 ? palette.shot : (palette.web ?? (zapSeconds > 0 ? palette.text : null));
  if (color === null) return;
  if (neon) shadeLanes(scene, stage, color);
  const { rim } = stage.view;
  const edges = screen.pen(color, weights.fine, 0.8);
  for (let corner = 0; corner < rim.length; corner += Math.ceil(rim.length / mostEdges)) {
    edges.trace([stage.point(corner - 0.5, stage.nearest), stage.point(corner - 0.5, 1)]);
  }
  ring(stage, edges, 1);
  if (stage.nearest === 0) ring(stage, screen.pen(color, weights.plain), 0);
}

/** Picks out a lane by its two edges, and in the neon look by its floor. */
export function lightLane(
  { screen, neon }: Scene,
  stage: Stage,
  lane: number,
  color: string,
  strength = 1,
): void {
  const [nearLeft, nearRight, farRight, farLeft] = stage.lane(lane);
  const pen = screen.pen(color, weights.fine, strength);
  pen.trace([nearLeft!, farLeft!]);
  pen.trace([nearRight!, farRight!]);
  if (neon) screen.fill(color, 0.12 * strength).trace(stage.lane(lane));
}

export function drawClawLane(scene: Scene, stage: Stage): void {
  const { game, palette } = scene;
  lightLane(scene, stage, nearestLane(game.web, between(scene, game.state.claw).lane), palette.claw, 0.85);
}

export function drawSpikes({ screen, game, palette }: Scene, stage: Stage): void {
  game.state.spikes.forEach((height, lane) => {
    if (height === 0) return;
    const depth = Math.max(1 - height, stage.nearest);
    const tip = stage.point(lane, depth);
    screen.pen(palette.spike, weights.fine).trace([stage.point(lane, 1), tip]);
    if (stage.view.lanes > mostEdges) return;
    screen.fill(palette.shot).trace(polygon(tip, 0.008 + 0.012 * Math.min(stage.scale(depth), 2), 4));
  });
}

/** The enemies still to come circle beyond the far end, so the player can see how many are left. */
export function drawWaiting({ screen, game, palette, time, calm }: Scene, stage: Stage): void {
  const pen = screen.pen(palette.enemies.flipper ?? palette.text, weights.fine, 0.7);
  const { lanes } = stage.view;
  for (let index = Math.min(game.state.waiting.length, 24); index > 0; index--) {
    const lane = ((index * 0.382 + (calm ? 0 : time * 0.06)) % 1) * lanes - 0.5;
    rays(pen, stage.point(lane, 1.35 + index * 0.09), 0, 0.001, 1);
  }
}
