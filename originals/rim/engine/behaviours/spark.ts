import type { SparkKind } from '../config/kinds.ts';
import { slide } from '../motion.ts';
import { travel, type Behaviour } from './behaviour.ts';
import { startCrossing } from './flipping.ts';

/** Climbs its lane, then runs round the rim, turning only at the end of an open web. */
export const spark: Behaviour<SparkKind> = {
  step(play, enemy, kind) {
    if (enemy.mode !== 'rim') {
      if (travel(play, enemy, kind, 0)) enemy.mode = 'rim';
      return;
    }
    if (enemy.toGo === 0) startCrossing(play, enemy, enemy.direction);
    slide(play.web, enemy, kind.runSpeed * play.level.agility);
  },
};
