import { differenceCiede2000, differenceEuclidean, interpolate, wcagContrast } from 'culori';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readColor } from '../pipeline/color.ts';
import { compileFinish } from '../pipeline/compile.ts';
import { describeShortfall, measureContrast } from '../pipeline/contrast.ts';
import { finishSchema } from '../pipeline/schema.ts';
import { validate } from '../pipeline/validate.ts';
import { deriveFinish, type Recipe } from './derive.ts';
import { materials } from './materials.ts';
import { toneOf } from './tone.ts';

const hex = (channels: number[]) => `#${channels.map((each) => each.toString(16).padStart(2, '0')).join('')}`;
const anyColor = fc.noBias(fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255))).map(hex);
const extremes = '#000000 #ffffff #808080 #777777 #ff0000 #00ff00 #0000ff #ffff00 #00ffff #ff00ff'.split(' ');

/** Validates and measures as the build does, without the cost of a Style Dictionary for each colour. */
function derived(recipe: Recipe) {
  const { json, adjustments } = deriveFinish(recipe);
  const tokens = [...validate({ name: 'derived', file: 'derived', json }, finishSchema)];
  const values = Object.fromEntries(
    tokens.map(([path, value]) => [path, readColor(value)?.hex ?? String(value)]),
  );
  const shortfalls = measureContrast(values).filter(({ passes }) => !passes);
  const middle = interpolate(
    [values['color.case-top'] ?? '', values['color.case-bottom'] ?? ''],
    'oklab',
  )(0.5);
  return { values, adjustments, middle, shortfalls: shortfalls.map(describeShortfall) };
}

describe.each(materials)('%s', (material) => {
  it('passes the gate for 1,000 random colours and the extremes, and keeps each recognisable', async () => {
    await fc.assert(
      fc.property(anyColor, (color) => {
        const { shortfalls, middle, adjustments } = derived({ color, material });
        expect(shortfalls).toEqual([]);
        expect(differenceCiede2000()(color, middle)).toBeLessThan(15);
        const lightnessMoved = differenceEuclidean('oklab', [1, 0, 0, 0])(color, middle);
        if (lightnessMoved > 0.01)
          expect(adjustments).toEqual([expect.stringContaining(`the case from ${color}`)]);
      }),
      { seed: 9, numRuns: 1000 + extremes.length, examples: extremes.map((color): [string] => [color]) },
    );
  });

  it('passes with any accent, and keeps it exactly', async () => {
    await fc.assert(
      fc.property(anyColor, anyColor, (color, accent) => {
        const { shortfalls, values } = derived({ color, material, accent });
        expect(shortfalls).toEqual([]);
        expect(values['color.accent']).toBe(accent);
      }),
      { seed: 9, numRuns: 200, examples: extremes.map((color): [string, string] => [color, color]) },
    );
  });

  it('builds through the pipeline with no warning', async () => {
    for (const color of extremes) {
      const { json } = deriveFinish({ color, material });
      const { warnings, values } = await compileFinish({ name: 'derived', file: 'derived', json });
      expect(warnings).toEqual([]);
      expect(values['material.print']).toBe(material === 'paper' ? '1' : '0');
      expect(values.texture === 'none').toBe(material === 'paper');
    }
  });
});

it('leaves a colour alone where it can', () => {
  const { values, adjustments } = derived({ color: '#ffcc00', material: 'paper' });
  expect([values['color.case-top'], values['color.case-bottom'], adjustments]).toEqual([
    '#ffcc00',
    '#ffcc00',
    [],
  ]);
});

it('deepens a mid-tone to carry white print, keeps its hue, and says so', () => {
  const { values, adjustments } = derived({ color: '#2d6af0', material: 'enamel' });
  const top = values['color.case-top'] ?? '';
  expect(wcagContrast(top, 'white')).toBeGreaterThan(5);
  expect(Math.abs(toneOf(top).h - toneOf('#2d6af0').h)).toBeLessThan(1);
  expect(adjustments).toEqual([
    expect.stringMatching(/^Darkened the case from #2d6af0 to #[\da-f]{6}, so that/),
  ]);
});

it('gives one file for every spelling of a colour', () => {
  const files = ['#663399', '639', 'REBECCAPURPLE', 'hsl(270 50% 40%)'].map((color) =>
    JSON.stringify(deriveFinish({ color, material: 'metal' })),
  );
  expect(new Set(files).size).toBe(1);
});

it('says when it drops alpha or clips, and refuses what is no colour', () => {
  const { adjustments } = deriveFinish({
    color: '#ffcc0080',
    material: 'paper',
    accent: 'color(display-p3 1 0 0)',
  });
  expect(adjustments).toEqual([
    'Made the colour opaque, as #ffcc00.',
    'Clipped the accent to sRGB, as #ff0000.',
  ]);
  expect(() => deriveFinish({ color: 'transparent', material: 'wood' })).toThrow('fully transparent');
  expect(() => deriveFinish({ color: 'red', material: 'wood', accent: 'loud' })).toThrow(
    'accent "loud" is not',
  );
});
