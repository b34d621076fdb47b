import type { PulsarKind } from '../config/kinds.ts';
import { travel, type Behaviour } from './behaviour.ts';
import { flip, reachRim, staggerFlips } from './flipping.ts';

/** Bounces up and down the web, and makes its lane deadly on the level's pulse. */
export const pulsar: Behaviour<PulsarKind> = {
  enter: staggerFlips,
  step(play, enemy, kind) {
    if (enemy.mode === 'retreat') {
      if (travel(play, enemy, kind, 1)) enemy.mode = 'climb';
    } else if (enemy.rounds < kind.bounces) {
      if (travel(play, enemy, kind, Math.min(kind.turnDepth, enemy.depth))) {
        enemy.mode = 'retreat';
        enemy.rounds++;
      }
    } else if (enemy.mode !== 'rim' && travel(play, enemy, kind, 0)) {
      reachRim(play, enemy, kind);
    }
    // It keeps its lane from the warning on, so the player can tell which lane to leave.
    flip(play, enemy, kind, play.state.pulse === 'off');
  },
  laneHazard: ({ state }, enemy, kind) =>
    state.pulse === 'on' && enemy.toGo === 0 && enemy.depth <= kind.range && state.claw.depth >= 0
      ? 'pulse'
      : undefined,
};
