import type { Point } from '../../shared/engine/direction.ts';
import { awardSteps } from './tuning.ts';
import type { Award, TampState } from './types.ts';

export function award(state: TampState, source: Award['source'], points: number, { x, y }: Point): void {
  state.score += points;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  state.awards.push({ source, points, x: x + 0, y: y + 0, age: 0 });
}

export function ageAwards(state: TampState): void {
  state.awards = state.awards.filter((each) => ++each.age < awardSteps);
}
