import type { Point } from '../../shared/engine/index.ts';
import { indexOf } from './grid.ts';
import { awardSteps, brickPoints } from './tuning.ts';
import type { Award, Emit, TampState } from './types.ts';

export function award(state: TampState, source: Award['source'], points: number, { x, y }: Point): void {
  state.score += points;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  state.awards.push({ source, points, x: x + 0, y: y + 0, age: 0 });
}

export function breakBrick(state: TampState, { x, y }: Point, emit: Emit): void {
  state.tiles[indexOf({ x, y })] = 'rubble';
  award(state, 'brick', brickPoints, { x, y });
  emit({ type: 'brick', x, y, points: brickPoints });
}

export function ageAwards(state: TampState): void {
  state.awards = state.awards.filter((each) => ++each.age < awardSteps);
}
