import { html, type TemplateResult } from 'lit';
import { dpad, figure, gauge, key, lcd, tally, tray, words, type Layout } from '../shared/game.ts';
import { clockSteps, secondsLeft, startingKit, startingLives } from './engine/tuning.ts';
import type { Kit } from './engine/types.ts';
import type { TampGame } from './types.ts';

/** Stencilled, as on a crate of explosives, with a lit fuse running from the last letter. */
export const logo = html`<svg height="20" viewBox="0 0 104 20" fill="currentColor">
  <path
    d="M0 2h18v4.4H0zM6.4 7.8h5.2V19H6.4zM16 19l6.4-17h2.2l1.6 4.6L21.4 19zM25.8 2h2.4l6.8 17h-5.4l-1-3h-4.6l1.5-4h1.8zM37.5 2h4.8v17h-4.8zM43.6 2.4l4 7.4 4-7.4v8.4l-4 6.6-4-6.6zM52.9 2h4.8v17h-4.8zM61 2h5v17h-5zM67.4 2h3.8a5.8 5.8 0 0 1 0 11.6h-3.8V9.6h3a1.8 1.8 0 0 0 0-3.6h-3zM96 0l1.3 4.2 4-2-2 4L104 7.5l-4.7 1.3 2 4-4-2L96 15l-1.3-4.2-4 2 2-4L88 7.5l4.7-1.3-2-4 4 2z"
  />
  <path d="M68 17.8h10c7 0 6-4 10-5.4" fill="none" stroke="currentColor" stroke-width="1.8" />
</svg>`;

const timeSegments = 20;

/** The demo's figures are not the player's, so the LCD shows a game that has yet to begin. */
const beforePlay = { score: 0, level: 1, lives: startingLives, clock: clockSteps, kit: startingKit };

const kitIcons: Readonly<Record<keyof Kit, string>> = {
  reach: 'M7 0l2 2.5-1 3.5 3.5-1L14 7l-2.5 2L8 8l1 3.5L7 14l-2-2.5L6 8 2.5 9 0 7l2.5-2L6 6 5 2.5z',
  charges: 'M5.5 0h3v2h-3zM3 4.5Q3 2.7 5 2.7h4q2 0 2 1.8V6H3zM3 7h8v2H3zM3 10h8v3l-1 1H4l-1-1z',
  speed: 'M2 0h6v6l4.5 2q1 .5 1 1.8V11H2zM2 12h3.5v2H2zM7 12h6.5v2H7z',
};

const helmetIcon =
  'M1.3 9.5C1.3 5 3.5 2.2 7 2.2S12.7 5 12.7 9.5L14 10.4V12Q7 10.6 0 12V10.4zM7 3.9a2.3 2.3 0 1 0 .01 0zM7 5.1a1.1 1.1 0 1 0 .01 0z';

function kitCounts(game: TampGame, kit: Kit): TemplateResult {
  const count = (slot: keyof Kit): TemplateResult =>
    html`<svg viewBox="0 0 14 14" aria-hidden="true"><path d=${kitIcons[slot]} /></svg
      ><dt-digits label=${game.text(slot)} value=${kit[slot]}></dt-digits>`;
  return html`<span class="kit">${count('reach')}${count('charges')}${count('speed')}</span>`;
}

function readouts(game: TampGame): TemplateResult {
  const isWide = game.layout === 'wide';
  const shown = game.status === 'waiting' ? beforePlay : game.state;
  const height = isWide ? 16 : 18;
  const score = figure(game.text('score'), shown.score, 6, height);
  const level = figure(game.text('level'), shown.level, 2, height);
  const best = figure(game.text('best'), game.best, 6, isWide ? 13 : height);
  const clock = gauge(game.text('clock'), secondsLeft(shown.clock), secondsLeft(clockSteps), timeSegments);
  const helmets = tally(`${game.text('lives')}: ${shown.lives}`, helmetIcon, shown.lives, startingLives);
  const [status, kit] = [words(game.statusText), kitCounts(game, shown.kit)];
  return isWide
    ? lcd([score, level], [best, helmets], clock, kit, status)
    : lcd([score, level, best], clock, [helmets, status, kit]);
}

export function layout(game: TampGame): Layout {
  const isWide = game.layout === 'wide';
  return {
    readouts: readouts(game),
    left: dpad(game, { diagonals: true }),
    right: tray(key(game, 'charge', { shape: 'round', size: isWide ? 84 : 100 }), { shape: 'round' }),
    start: key(game, 'start', { shape: 'pill', width: isWide ? 78 : 100, primary: true }),
  };
}
