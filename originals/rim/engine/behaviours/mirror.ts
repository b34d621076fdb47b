import type { MirrorKind } from '../config/kinds.ts';
import { bodyAt } from '../motion.ts';
import { travel, type Behaviour } from './behaviour.ts';

/** Climbs part of the way and stays there, sending back every shot that hits it. */
export const mirror: Behaviour<MirrorKind> = {
  step(play, enemy, kind) {
    if (travel(play, enemy, kind, Math.min(kind.holdDepth, enemy.depth))) enemy.mode = 'hold';
  },
  onHit({ state, emit }, enemy, kind, lane) {
    state.enemyShots.push({ ...bodyAt(lane, enemy.depth), source: 'mirror', speed: -kind.returnSpeed });
    emit({ type: 'fire', lane, source: 'mirror' });
  },
};
