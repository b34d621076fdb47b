import type { Play } from '../play.ts';
import { announce } from './messages.ts';

/** Adds to the score, with any extra lives that it earns. */
export function award(play: Play, points: number): void {
  const { state } = play;
  const { extraEvery, max } = play.config.lives;
  const before = state.score;
  state.score += points;
  if (extraEvery === null) return;
  const earned = Math.floor(state.score / extraEvery) - Math.floor(before / extraEvery);
  if (earned === 0 || state.lives >= max) return;
  state.lives = Math.min(state.lives + earned, max);
  play.emit({ type: 'extra-life', lives: state.lives });
  announce(play, 'extraLife', state.lives);
}
