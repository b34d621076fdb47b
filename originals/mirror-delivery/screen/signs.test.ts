import { expect, it } from 'vitest';
import { createMirrorDelivery } from '../engine/index.ts';
import { Seats } from '../engine/seats.ts';
import { messages } from '../messages.ts';
import { Camera } from './camera.ts';
import { formats } from './format.ts';
import { castBoxes, hangSigns, overlaps } from './signs.ts';

it('keeps two signs up and off everyone through a game of First Day, though each wants to be on a player', () => {
  const [game, seats] = [createMirrorDelivery({ level: 0, seed: 2 }), new Seats('none', 'normal')];
  const { state } = game;
  let hung = [];
  while (state.phase !== 'over') {
    game.step(seats.input(game, {}, false));
    const wanted = [
      { text: messages.hintLadder, near: state.luke },
      { text: messages.hintStunned, near: state.crow },
    ];
    hung = hangSigns(wanted, hung, state);
    const clear = hung.filter((sign) => !castBoxes(state).some((box) => overlaps(sign, box)));
    if (clear.length !== 2) expect.fail(`Only ${clear.length} signs are clear at step ${state.steps}`);
  }
  expect(overlaps(...hung)).toBe(false);
});

it.each([
  ['desktop', { x: 600, y: 30 }, { x: 0, y: 0 }],
  ['phone', { x: 600, y: 380 }, { x: 0, y: 12 }],
  ['closeUp', { x: 300, y: 200 }, { x: -140, y: -71 }],
  ['closeUp', { x: 10, y: 380 }, { x: 0, y: -140 }],
  ['closeUp', { x: 630, y: 20 }, { x: -320, y: -2 }],
])('has the %s camera look at %j from %j, between the bars', (format, focus, origin) => {
  const camera = new Camera();
  camera.follow(focus, Infinity);
  expect(camera.origin(formats[format])).toEqual(origin);
});
