import {
  directions,
  magnitude,
  offsets,
  opposite,
  type Direction,
  type Point,
} from '../../../shared/engine/index.ts';
import { beside, cellPixels } from '../grid.ts';
import { blastSteps } from '../tuning.ts';
import type { Blast } from '../types.ts';
import type { Shape } from './shape.ts';

export interface Flame extends Point {
  shape: Shape;
}

/** A blast's life: how thick it is in pixels, and how many bands it has cooled by. */
const stages = [
  { radius: 4.6, cooling: -3 },
  { radius: 6.6, cooling: -1 },
  { radius: 7, cooling: 0 },
  { radius: 6.6, cooling: 0 },
  { radius: 7, cooling: 0 },
  { radius: 6.6, cooling: 0 },
  { radius: 6.2, cooling: 0.8 },
  { radius: 5.4, cooling: 1.2 },
  { radius: 4.2, cooling: 1.2 },
  { radius: 2.6, cooling: 1.2 },
] as const;

export const flameStages = stages.length;
export const fullFlameStage = 2;

/** Colours from the edge inward, and the depth of each in pixels. */
const heat = 'Mrooyymw';
const bandPixels = 0.9;

/** How far the edge falls back along one cell, so that each arm is a row of billows. */
const billows = [0, 0, 0.2, 0.7, 1.5, 0.8, 0.3, 0.1, 0.2, 0.5, 1.1, 2, 1.1, 0.5, 0.2, 0];

function billowAt(along: number, across: number, stage: number): number {
  return billows[(Math.floor(along) + stage * 3 + (across < 0 ? 5 : 0)) & 15] as number;
}

/** How far inside the flame a pixel is, measured from the middle of its cell. */
function depthAt(x: number, y: number, links: Direction[], isCentre: boolean, stage: number): number {
  const { radius } = stages[stage] ?? stages[0];
  const armDepths = links.map((link) => {
    const upright = offsets[link].x === 0;
    const toward = x * offsets[link].x + y * offsets[link].y;
    const across = upright ? x : y;
    // A tip narrows to a tongue.
    const distance = toward >= 0 ? Math.abs(across) : magnitude(toward * 0.8, across) - toward * 0.08;
    return radius - distance - billowAt(upright ? y : x, across, stage);
  });
  const ball = isCentre ? radius + 2.4 - magnitude(x, y) * 1.08 - billowAt(x + y, x - y, stage) / 2 : 0;
  return Math.max(ball, ...armDepths);
}

const drawn = new Map<string, Shape>();

/** One cell of fire, which joins its neighbours on the sides named in `links`. */
export function flameShape(links: Direction[], isCentre: boolean, stage: number): Shape {
  const key = `${links.join()} ${isCentre} ${stage}`;
  const known = drawn.get(key);
  if (known) return known;
  const { cooling } = stages[stage] ?? stages[0];
  const middles = Array.from({ length: cellPixels }, (_, at) => at - (cellPixels - 1) / 2);
  const pixelAt = (x: number, y: number): string => {
    const depth = depthAt(x, y, links, isCentre, stage);
    // However hot it is, it keeps a red edge, which shows on a light ground.
    const band = Math.min(Math.floor(depth / bandPixels - cooling + 0.4), depth < bandPixels ? 1 : Infinity);
    return depth > 0 ? heat.charAt(Math.min(Math.max(band, 0), heat.length - 1)) : '.';
  };
  const rows = middles.map((y) => middles.map((x) => pixelAt(x, y)).join(''));
  drawn.set(key, rows);
  return rows;
}

export function stageOf({ age }: Blast): number {
  return Math.floor((age * flameStages) / blastSteps);
}

export function flamesOf(blast: Blast, stage = stageOf(blast)): Flame[] {
  const arms = directions.filter((direction) => blast.arms[direction] > 0);
  const flames = [{ x: blast.x, y: blast.y, shape: flameShape(arms, true, stage) }];
  for (const arm of arms) {
    const length = blast.arms[arm];
    const stem = flameShape([opposite[arm], arm], false, stage);
    const tip = flameShape([opposite[arm]], false, stage);
    for (let distance = 1; distance <= length; distance++) {
      const { x, y } = beside(blast, arm, distance);
      flames.push({ x, y, shape: distance < length ? stem : tip });
    }
  }
  return flames;
}
