import { html } from 'lit';
import { dpad, gauge, key, scoreboard, tray, type Layout } from '../shared/game.ts';
import { topSpeed } from './engine/state.ts';
import type { SnakeGame } from './types.ts';

/** The name in a line that turns square corners, as the snake does, with a ring of food ahead of it. */
export const logo = html`<svg
  height="20"
  viewBox="0 0 118 20"
  fill="none"
  stroke="currentColor"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path
    stroke-width="3.2"
    d="M15 3H2v7h13v7H2M22 17V3h13v14M42 17V3h13v14M42 11h13M62 3v14M62 10h13v7M70 10l5-7M95 3H82v14h13M82 10h19"
  />
  <circle cx="110" cy="10" r="3" stroke-width="2" />
</svg>`;

export function layout(game: SnakeGame): Layout {
  return {
    readouts: scoreboard(game, 3, gauge(game.text('speed'), game.state.speed, topSpeed)),
    left: dpad(game),
    right: tray(key(game, 'start', { shape: 'round', size: 96, primary: true }), { shape: 'round' }),
    start: null,
  };
}
