import type { Mover, Player, Wanderer } from '../types.ts';
import { beetle } from './beetle.ts';
import { firedamp } from './firedamp.ts';
import { miner } from './miner.ts';
import { rat } from './rat.ts';
import type { Shape } from './shape.ts';

export const wanderers = { beetle, rat, firedamp } as const;

/** Steps that firedamp holds each frame. It ripples even while it is still. */
const rippleSteps = 9;

/** A walk of four frames goes round `cycles` times in each cell, and ends on the first. */
function strideOf({ remaining, pace }: Mover, cycles: number): number {
  return Math.round((1 - remaining / pace) * 4 * cycles);
}

function frameOf(frames: Shape[], count: number): Shape {
  return frames[count & 3] as Shape;
}

export function playerShape(player: Player): Shape {
  return frameOf(miner[player.facing], strideOf(player, 1));
}

export function wandererShape(wanderer: Wanderer, clock: number): Shape {
  const { kind, heading } = wanderer;
  const count = kind === 'firedamp' ? -Math.floor(clock / rippleSteps) : strideOf(wanderer, 2);
  return frameOf(wanderers[kind][heading], count);
}
