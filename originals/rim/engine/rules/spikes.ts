import type { Play } from '../play.ts';
import type { Body } from '../state.ts';
import { nearestLane } from '../webs/web.ts';
import { award } from './score.ts';

/** When during the last step a body going down its lane reached the spike there, or `Infinity`. */
export function spikeMeetingTime({ state, web }: Play, body: Body): number {
  const height = state.spikes[nearestLane(web, body.lane)]!;
  const beyond = body.depth - (1 - height);
  if (height === 0 || beyond < 0) return Infinity;
  return beyond >= body.depthStep ? 0 : 1 - beyond / body.depthStep;
}

export function trimSpike(play: Play, position: number, damage: number): void {
  const { state, config } = play;
  const lane = nearestLane(play.web, position);
  const height = state.spikes[lane]!;
  const left = height - config.spikes.trim * damage;
  state.spikes[lane] = left > 1e-9 ? left : 0;
  play.emit({ type: 'spike-hit', lane, depth: 1 - height });
  award(play, config.spikes.points);
}
