import type { TankerKind } from '../config/kinds.ts';
import { travel, type Behaviour } from './behaviour.ts';

/** Climbs its lane, and splits into its cargo when it is shot or nears the rim. */
export const tanker: Behaviour<TankerKind> = {
  step(play, enemy, kind) {
    // It splits in the step after it arrives, so that a shot can still meet it on the last stretch.
    if (enemy.depth <= kind.splitDepth) return 'split';
    travel(play, enemy, kind, kind.splitDepth);
    return undefined;
  },
};
