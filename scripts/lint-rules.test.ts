import { expect, it } from 'vitest';
import { importFault } from './lint-rules.ts';

it.each([
  ['tokens/build.ts', '../kit/index.ts', /one way/],
  ['kit/index.ts', '../originals/shared/engine/math.ts', /one way/],
  ['originals/shared/handheld/loop.ts', '../../snake/index.ts', /one way/],
  ['originals/snake/index.ts', '../../stories/code.ts', /one way/],
  ['stories/catalogue.ts', '../scripts/package/entries.ts', /one way/],
  ['scripts/build.ts', '../.storybook/main.ts', /one way/],
  ['.storybook/main.ts', '../tests/support/games.ts', /one way/],
  ['originals/snake/index.ts', '../tamp/index.ts', /another game/],
  ['originals/snake/engine/rules.ts', '../sounds.ts', /only other engine code/],
  ['originals/snake/engine/rules.ts', 'lit', /no dependencies/],
  ['originals/snake/engine/rules.ts', '../../shared/engine/random.ts', /only through/],
  ['originals/snake/layout.ts', '../shared/handheld/session.ts', /only through/],
])('%s may not import %s', (file, specifier, reason) => {
  expect(importFault(file, specifier)).toMatch(reason);
});

it.each([
  ['originals/snake/engine/rules.ts', '../../shared/engine/index.ts'],
  ['originals/snake/layout.ts', '../shared/game.ts'],
  ['originals/snake/screen/field.test.ts', '../../shared/screen/dot-picture.ts'],
  ['originals/snake/engine/rules.test.ts', '../../../tests/contracts/engine.ts'],
  ['originals/snake/index.ts', './engine/index.ts'],
  ['stories/code.ts', '../originals/snake/index.ts'],
])('%s may import %s', (file, specifier) => {
  expect(importFault(file, specifier)).toBeUndefined();
});
