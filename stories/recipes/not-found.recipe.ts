import type { Example } from '../copy/example.ts';
import { h } from '../copy/markup.ts';

export const recipe: Example = {
  subject: {
    title: 'Not Found',
    purpose:
      'A 404 page that says what happened, offers the way home, and has a game for those who would rather stay.',
    states: [],
    tokens: ['--dt-color-lit', '--dt-color-accent'],
    notes: [
      'The game waits for a press, and never takes the focus by itself, so the link stays the first thing.',
      'A 404 page is served at any depth, so its link and its files are given from the root of the site.',
    ],
    accessibility: [
      'Keep the heading and the link ahead of the game in the source.',
      'Serve the page with the status 404.',
    ],
    checks: [
      'Tab reaches the link first, then the game, and then leaves it.',
      'At 360 px wide the game moves below the words.',
    ],
  },
  anyAddress: true,
  markup: h(
    'div',
    { class: 'not-found' },
    h(
      'div',
      {},
      h('dt-panel', {}, h('dt-vfd', {}, h('dt-digits', { value: '404', label: 'Error' }))),
      h('h1', {}, 'Nothing on this frequency'),
      h('p', {}, 'The page has moved, or was never here. There is a snake to feed in the meantime.'),
      h('a', { href: '/' }, 'Back to the front page'),
    ),
    h('dt-snake', { sound: 'off', storage: 'not-found' }),
  ),
  css: `
.not-found {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 48px 64px;
  font: 18px/1.5 Barlow, system-ui, sans-serif;
}
.not-found > * {
  width: 320px;
  max-width: 100%;
}
.not-found dt-panel {
  --dt-radius-panel: 22px;
  --dt-space-panel: 12px;
  width: fit-content;
}
.not-found dt-digits {
  font-size: 64px;
}
.not-found h1 {
  margin: 36px 0 0;
  font: 600 44px/1 var(--dt-font-label);
}
.not-found a {
  color: inherit;
  font-weight: 600;
  text-underline-offset: 4px;
}`,
};
