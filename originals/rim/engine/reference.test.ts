import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import * as engine from './index.ts';

const page = readFileSync(new URL('../../../docs/rim-engine.md', import.meta.url), 'utf8');
const wordsInCode = new Set(page.match(/`[^`\n]+`/g)?.flatMap((code) => code.match(/[\w-]+/g) ?? []));

function keysIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = Array.isArray(value) ? [] : Object.keys(value);
  return [...own, ...Object.values(value).flatMap(keysIn)];
}

it('has a reference that names every export, input and config field', () => {
  const { palettes, ...config } = engine.tempest2000Preset();
  const inputs = Object.keys(engine.createRimShooter().inputs);
  const names = new Set([...Object.keys(engine), ...inputs, ...keysIn([config, palettes.blue])]);
  expect([...names].filter((name) => !wordsInCode.has(name))).toEqual([]);
});

it('plays the game of your own as printed, round its loop', () => {
  const listing = /## A game of your own.*?```js(.*?)```/s.exec(page)![1];
  const game = engine.createRimShooter(runInNewContext(`${listing}; config`, { ...engine }));
  const pilot = engine.createPilot();
  while (game.state.loops === 0 && game.state.steps < 9000) game.step(pilot(game));
  const killed = game.drain().flatMap((event) => (event.type === 'enemy-killed' ? [event.kind] : []));
  expect(game.state).toMatchObject({ loops: 1, level: 1 });
  expect(new Set(killed)).toEqual(new Set(['moth', 'cocoon']));
});
