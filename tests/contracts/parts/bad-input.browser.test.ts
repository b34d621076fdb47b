import * as fc from 'fast-check';
import type { LitElement } from 'lit';
import { expect, test } from 'vitest';
import { frames, place, recordWarnings } from '../../support/workbench.ts';
import { samples, tags } from './samples.ts';

test.each([
  ['dt-tray', 'shape', 'star', 'rectangle'],
  ['dt-key', 'shape', 'star', 'square'],
  ['dt-key', 'variant', 'loud', 'plain'],
  ['dt-key', 'type', 'menu', 'button'],
  ['dt-lamp', 'color', 'mauve', 'off'],
  ['dt-grille', 'pattern', 'mesh', 'holes'],
  ['dt-fader', 'orientation', 'sideways', 'horizontal'],
  ['dt-fader', 'step', '-1', 1],
  ['dt-fader', 'value', 'loud', 50],
  ['dt-fader', 'value', '500', 100],
  ['dt-knob', 'step', '0', 1],
  ['dt-knob', 'min', 'low', 0],
  ['dt-knob', 'max', 'Infinity', 100],
  ['dt-knob', 'max', '-5', -5],
  ['dt-knob', 'detents', '1000000', 120],
  ['dt-selector', 'variant', 'wheel', 'keys'],
  ['dt-tabs', 'selected', '-2', 0],
  ['dt-pad', 'x', '500', 100],
  ['dt-pad', 'step', '-1', null],
  ['dt-keyboard', 'to', '1000000', 127],
  ['dt-keyboard', 'from', 'low', 48],
  ['dt-digits', 'length', '-3', 0],
  ['dt-digits', 'length', '1000000', 32],
  ['dt-digits', 'value', 'NaN', 'NaN'],
  ['dt-bar', 'segments', '1000000', 100],
  ['dt-bar', 'value', 'NaN', 0],
  ['dt-bar', 'value', '-5', -5],
  ['dt-bar', 'max', '-5', -5],
  ['dt-bar', 'orientation', 'sideways', 'horizontal'],
  ['dt-bar', 'amber', 'warm', null],
  ['dt-digits', 'segments', '16', 7],
  ['dt-meter', 'value', '500', 500],
  ['dt-meter', 'max', '-5', -5],
  ['dt-meter', 'middle', '500', 500],
  ['dt-meter', 'marks', '0, loud', '0, loud'],
  ['dt-meter', 'red', 'hot', null],
  ['dt-scope', 'variant', 'waterfall', 'trace'],
  ['dt-scope', 'bars', '1000000', 256],
  ['dt-matrix', 'rows', '1000000', 256],
  ['dt-matrix', 'columns', '-4', 1],
  ['dt-matrix', 'columns', 'many', 16],
] as const)('<%s %s="%s"> warns once, naming it', async (tag, name, given, property) => {
  const warnings = recordWarnings();
  const part = (await place(`<${tag} ${name}="${given}"></${tag}>`)).one(tag);
  part.requestUpdate();
  await part.updateComplete;
  expect(Reflect.get(part, name)).toBe(property);
  expect(warnings).toEqual([expect.stringContaining(`<${tag}> cannot use ${name}="${given}"`)]);
});

test('a live reading that overshoots warns once on a knob, and never on a bar', async () => {
  const warnings = recordWarnings();
  const { one } = await place('<dt-knob></dt-knob><dt-bar min="10" value="50"></dt-bar>');
  for (const value of [101, 102, -1]) {
    for (const part of [one('dt-knob'), one('dt-bar')]) await Object.assign(part, { value }).updateComplete;
  }
  expect(warnings).toEqual(['<dt-knob> cannot use value="101"; using "100".']);
});

const attributesOf = (part: Element) => (part.constructor as typeof LitElement).observedAttributes;

test.each(tags)('%s renders whatever its attributes and properties are given', async (tag) => {
  recordWarnings();
  const part = (await place(samples[tag])).one(tag);
  const junk = fc.constantFrom(
    '',
    ' ',
    'NaN',
    '-1',
    '1e308',
    '1e-320',
    '0x10',
    'any',
    '٣',
    '__proto__',
    null,
    undefined,
    NaN,
    -0.5,
    1e9,
    true,
  );
  const change = fc.tuple(fc.constantFrom('title', ...attributesOf(part)), junk, fc.boolean());
  await fc.assert(
    fc.asyncProperty(change, async ([name, value, asProperty]) => {
      if (asProperty) Reflect.set(part, name, value);
      else part.setAttribute(name, String(value));
      await part.updateComplete;
      const figures = [...part.shadowRoot!.querySelectorAll('*')].flatMap((element) =>
        ['d', 'style', 'aria-valuenow', 'data-figure'].map((attribute) => element.getAttribute(attribute)),
      );
      expect(figures.join()).not.toMatch(/NaN|Infinity/);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test.each(tags)('%s shows text as text, and has nothing to warn of in ordinary use', async (tag) => {
  const warnings = recordWarnings();
  const part = (await place(samples[tag])).one(tag);
  for (const name of attributesOf(part)) part.removeAttribute(name);
  await frames();
  expect(warnings).toEqual([]);
  for (const name of attributesOf(part)) part.setAttribute(name, '"><img src="data:,">');
  await part.updateComplete;
  expect(part.shadowRoot!.querySelector('img')).toBeNull();
});
