import type { Point } from '../../../shared/engine/index.ts';
import { carriedCrate } from '../crates.ts';
import type { MirrorDeliveryState } from '../state.ts';

/** What is on the screen at one moment. */
export interface Glimpse {
  luke: Point;
  lukeSpeed: Point;
  isCarrying: boolean;
  breaks: number;
  crow: Point;
  crowShots: number;
  isCrowExposed: boolean;
  /** It is awake, or about to be, and cannot be hit yet. */
  canCrowRam: boolean;
  shots: Point[];
  sight: Point;
  cat?: Point;
}

const copy = ({ x, y }: Point): Point => ({ x, y });

/** Returns a function to call once a step, which gives the screen as it was a reaction time ago. */
export function createSenses(state: MirrorDeliveryState, reactionSteps: number): () => Glimpse {
  const glimpses: Glimpse[] = [];
  return () => {
    const { luke, crow, cat } = state;
    glimpses.push({
      luke: copy(luke),
      lukeSpeed: { x: luke.x - luke.from.x, y: luke.y - luke.from.y },
      isCarrying: carriedCrate(state) !== undefined,
      breaks: state.breaks,
      crow: copy(crow),
      crowShots: crow.shots,
      isCrowExposed: !crow.hidden && crow.guard === 0,
      canCrowRam: !crow.hidden && crow.guard > 0 && crow.stun <= 2 * reactionSteps,
      shots: state.shots.map(copy),
      sight: copy(state.sight),
      cat: cat ? copy(cat) : undefined,
    });
    return (glimpses.length > reactionSteps ? glimpses.shift() : glimpses[0]) as Glimpse;
  };
}
