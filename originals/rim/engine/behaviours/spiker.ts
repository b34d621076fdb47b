import { nextRandom, randomBelow } from '../../../shared/engine/index.ts';
import type { SpikerKind } from '../config/kinds.ts';
import type { Play } from '../play.ts';
import type { Enemy } from '../state.ts';
import { laneCount, nearestLane } from '../webs/web.ts';
import { travel, type Behaviour } from './behaviour.ts';

function setOut({ state }: Play, enemy: Enemy, kind: SpikerKind): void {
  enemy.mode = 'climb';
  enemy.turnDepth = Math.min(enemy.depth, 1 - (kind.reach * (1 + nextRandom(state))) / 2);
}

/** Lays a spike as it climbs, backs away, and starts again in another lane. */
export const spiker: Behaviour<SpikerKind> = {
  enter: setOut,
  step(play, enemy, kind) {
    const { state, web } = play;
    if (enemy.mode === 'climb') {
      if (travel(play, enemy, kind, enemy.turnDepth)) enemy.mode = 'retreat';
      const lane = nearestLane(web, enemy.lane);
      state.spikes[lane] = Math.max(state.spikes[lane]!, Math.min(1 - enemy.depth, kind.reach));
    } else if (travel(play, enemy, kind, 1, kind.retreatSpeed)) {
      if (++enemy.rounds >= kind.trips) return 'leave';
      enemy.lane = randomBelow(state, laneCount(web));
      enemy.depthStep = 0;
      setOut(play, enemy, kind);
    }
    return undefined;
  },
};
