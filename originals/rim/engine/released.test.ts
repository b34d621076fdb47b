import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { createPilot, createRimShooter, tempest2000Preset, tempestPreset } from './index.ts';

// These results came from version 0.1.0. A change that alters one breaks every replay that users have kept.
it.each([
  ['no config', {}, 1, { score: 12201, level: 5, digest: '3b6c806d7439' }],
  [
    '1981, hard',
    tempestPreset({ seed: 7, difficulty: 'hard' }),
    41,
    { score: 20482, level: 43, digest: '0b082446b6a4' },
  ],
  ['2000', tempest2000Preset({ seed: 7 }), 1, { score: 29916, level: 4, digest: '9112057f4ec3' }],
  [
    '2000, late',
    tempest2000Preset({ seed: 3, lives: 9 }),
    65,
    { score: 296385, level: 67, digest: 'bbd8523dadb7' },
  ],
])('plays the same game as the first release: %s', (_, config, firstLevel, released) => {
  const [game, pilot] = [createRimShooter(config), createPilot()];
  game.reset(firstLevel);
  for (let step = 0; step < 6000; step++)
    game.step(step % 900 < 700 ? pilot(game) : { move: step % 50 < 20 ? 1 : 0, fire: true });
  const whole = JSON.stringify([game.config, game.drain(), game.state]);
  const digest = createHash('sha1').update(whole).digest('hex').slice(0, 12);
  expect({ score: game.state.score, level: game.state.level, digest }).toEqual(released);
});
