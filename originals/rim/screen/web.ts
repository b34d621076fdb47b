import { nearestLane } from '../engine/index.ts';
import { polygon, rays, trace, weights } from './beam.ts';
import { between, type Scene, type Stage } from './stage.ts';

/** With more lanes than this, only some edges are drawn, or the far end would be a solid blot. */
const mostEdges = 64;

function ring(stage: Stage, path: Path2D, depth: number): void {
  const { rim, closed } = stage.view;
  trace(
    path,
    rim.map((_, corner) => stage.point(corner - 0.5, depth)),
    closed,
  );
}

function shadeLanes({ beam, time, calm }: Scene, stage: Stage, colour: string): void {
  const { lanes } = stage.view;
  const stripes = [new Path2D(), new Path2D()];
  for (let lane = 0; lane < lanes; lane++) trace(stripes[lane % 2]!, stage.lane(lane), true);
  const radius = 0.85 + Math.hypot(stage.eye.x, stage.eye.y);
  stripes.forEach((path, odd) =>
    beam.wash({ colour, path, centre: stage.eye, radius, alphas: [0, odd ? 0.2 : 0.42] }),
  );
  for (let rib = 0; rib < 3; rib++) {
    const depth = 1 - (((calm ? 0.5 : time * 0.25) + rib) % 3) / 3;
    if (depth > stage.nearest) ring(stage, beam.pen(colour, weights.hair, Math.min(depth * 2, 0.5)), depth);
  }
}

export function drawWeb(scene: Scene, stage: Stage): void {
  const { beam, game, palette, neon, calm } = scene;
  const { zapSeconds } = game.state;
  const flash = calm ? 0 : zapSeconds / (game.config.timings.zap || 1);
  // The superzapper shows even an invisible web.
  const colour = flash > 0.5 ? palette.shot : (palette.web ?? (zapSeconds > 0 ? palette.text : null));
  if (colour === null) return;
  if (neon) shadeLanes(scene, stage, colour);
  const { rim } = stage.view;
  const edges = beam.pen(colour, weights.fine, 0.8);
  for (let corner = 0; corner < rim.length; corner += Math.ceil(rim.length / mostEdges)) {
    trace(edges, [stage.point(corner - 0.5, stage.nearest), stage.point(corner - 0.5, 1)]);
  }
  ring(stage, edges, 1);
  if (stage.nearest === 0) ring(stage, beam.pen(colour, weights.plain), 0);
}

/** Picks out a lane by its two edges, and in the neon look by its floor. */
export function lightLane(
  { beam, neon }: Scene,
  stage: Stage,
  lane: number,
  colour: string,
  strength = 1,
): void {
  const [nearLeft, nearRight, farRight, farLeft] = stage.lane(lane);
  const pen = beam.pen(colour, weights.fine, strength);
  trace(pen, [nearLeft!, farLeft!]);
  trace(pen, [nearRight!, farRight!]);
  if (neon) trace(beam.fill(colour, 0.12 * strength), stage.lane(lane));
}

export function drawClawLane(scene: Scene, stage: Stage): void {
  const { game, palette } = scene;
  lightLane(scene, stage, nearestLane(game.web, between(scene, game.state.claw).lane), palette.claw, 0.85);
}

export function drawSpikes({ beam, game, palette }: Scene, stage: Stage): void {
  game.state.spikes.forEach((height, lane) => {
    if (height === 0) return;
    const depth = Math.max(1 - height, stage.nearest);
    const tip = stage.point(lane, depth);
    trace(beam.pen(palette.spike, weights.fine), [stage.point(lane, 1), tip]);
    if (stage.view.lanes > mostEdges) return;
    trace(beam.fill(palette.shot), polygon(tip, 0.008 + 0.012 * Math.min(stage.scale(depth), 2), 4));
  });
}

/** The enemies still to come circle beyond the far end, so the player can see how many are left. */
export function drawWaiting({ beam, game, palette, time, calm }: Scene, stage: Stage): void {
  const pen = beam.pen(palette.enemies.flipper ?? palette.text, weights.fine, 0.7);
  const { lanes } = stage.view;
  for (let index = Math.min(game.state.waiting.length, 24); index > 0; index--) {
    const lane = ((index * 0.382 + (calm ? 0 : time * 0.06)) % 1) * lanes - 0.5;
    rays(pen, stage.point(lane, 1.35 + index * 0.09), 0, 0.001, 1);
  }
}
