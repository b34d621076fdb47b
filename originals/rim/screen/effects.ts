import { clamp } from '../../shared/engine/index.ts';
import type { RimEvent } from '../engine/index.ts';
import { around, polygon, rays, scatter, weights } from './shapes.ts';
import { enemyColor } from './enemies.ts';
import type { GameView, Scene, Stage } from './stage.ts';

interface Burst {
  lane: number;
  depth: number;
  color: string;
  /** A kill is 1. */
  size: number;
  /** Shown beside it, if the kill was worth remarking on. */
  points: number;
  startedAt: number;
}

const burstSeconds = 0.5;
const notablePoints = 250;

/** The newest are kept, which bounds the cost of a frame whatever the config. */
const mostBursts = 14;

/** What the picture remembers of past events. The engine's state knows nothing of it. */
export class Effects {
  /** When the level began, or `undefined` in a run that was loaded in the middle of one. */
  levelStartedAt: number | undefined;
  #bursts: Burst[] = [];

  note(event: RimEvent, { state, stepSeconds, palette, config }: GameView): void {
    const startedAt = state.steps * stepSeconds;
    const add = (place: { lane: number; depth: number }, color: string, size: number, points = 0): void => {
      const burst = { lane: place.lane, depth: place.depth, color, size, points, startedAt };
      this.#bursts = [...this.#bursts.slice(1 - mostBursts), burst];
    };
    if (event.type === 'level-start') {
      this.levelStartedAt = startedAt;
      this.#bursts = [];
    } else if (event.type === 'enemy-killed') {
      add(event, enemyColor(palette, event.kind, config.kinds[event.kind]!), 1, event.points);
    } else if (event.type === 'enemy-hit' || event.type === 'enemy-left' || event.type === 'shot-down') {
      add(event, palette.shot, 0.5);
    } else if (event.type === 'spike-hit') {
      add(event, palette.spike, 0.3);
    } else if (event.type === 'power') {
      add({ lane: event.lane, depth: 0 }, 'lime', 1.2);
    }
  }

  draw(scene: Scene, stage: Stage): void {
    for (const burst of this.#bursts) {
      const age = Math.max(scene.time - burst.startedAt, 0) / burstSeconds;
      if (age < 1 && burst.depth >= stage.nearest - 0.1) drawBurst(scene, stage, burst, age);
    }
  }
}

function drawBurst({ screen, palette, neon, calm }: Scene, stage: Stage, burst: Burst, age: number): void {
  const { lane, depth, color, size, points } = burst;
  const center = stage.point(lane, depth);
  const reach = size * (0.07 + 0.17 * Math.min(stage.scale(depth), 1.5));
  if (points >= notablePoints) {
    const [x, y] = [clamp(center.x, -0.85, 0.85), Math.max(center.y - 0.12, -0.92)];
    screen.text(String(points), { color: palette.shot, x, y, height: 0.07 });
  }
  // Under reduced motion a kill leaves a still mark in place of its sparks.
  if (calm) return rays(screen.pen(color, weights.fine), center, 0.2 * reach, 0.45 * reach, 6);

  const spread = reach * (1 - (1 - age) ** 2.5);
  const strength = age < 0.5 ? 1 : 0.5;
  const sparks = screen.pen(color, weights.fine, strength);
  const count = Math.ceil(10 * size);
  for (let spark = 0; spark < count; spark++) {
    const luck = scatter(spark, Math.round(lane * 2));
    const [bearing, distance] = [(2 * Math.PI * (spark + luck)) / count, spread * (0.6 + 0.6 * luck)];
    sparks.trace([around(center, bearing, distance * (0.45 + 0.5 * age)), around(center, bearing, distance)]);
  }
  if (size < 1) return;
  if (age < 0.3)
    rays(screen.pen(palette.shot, weights.plain), center, 0, 0.4 * reach * (1 - 2 * age), 4, lane);
  if (neon) screen.pen(color, weights.hair, strength).trace(polygon(center, 0.75 * spread, 12), true);
}
