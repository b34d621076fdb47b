import type { FlipperKind } from '../config/kinds.ts';
import { travel, type Behaviour } from './behaviour.ts';
import { flip, reachRim, staggerFlips } from './flipping.ts';

/** Climbs by a program, then hunts along the rim. */
export const flipper: Behaviour<FlipperKind> = {
  enter: staggerFlips,
  step(play, enemy, kind) {
    if (enemy.mode !== 'rim' && travel(play, enemy, kind, 0)) reachRim(play, enemy, kind);
    flip(play, enemy, kind);
  },
};
