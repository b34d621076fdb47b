import { readFileSync } from 'node:fs';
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
