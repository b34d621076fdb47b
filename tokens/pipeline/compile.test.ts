import { describe, expect, it } from 'vitest';
import { colorObject } from './color.ts';
import { compileFinish, compileVolume } from './compile.ts';
import { finishRule } from './css.ts';
import { finishSchema } from './schema.ts';
import versionOne from './version-1.tokens.json' with { type: 'json' };

type Groups = Record<string, Record<string, unknown>>;

const requiredInVersionOne =
  'case-top case-bottom ink well edge key key-ink accent accent-ink glass lit matrix lcd lcd-ink'.split(' ');

/** The least that a finish can be, with some tokens replaced, or removed by `undefined`. */
function finish(changes: Record<string, unknown> = {}): Groups {
  const colors = Object.entries(versionOne.color).filter(([name]) => requiredInVersionOne.includes(name));
  const json: Groups = { color: { $type: 'color', ...Object.fromEntries(colors) } };
  for (const [path, token] of Object.entries(changes)) {
    const [group = '', name = ''] = path.split('.');
    (json[group] ??= {})[name] = token;
  }
  return JSON.parse(JSON.stringify(json)) as Groups;
}

const compile = (json: unknown, name = 'sample') => compileFinish({ name, file: 'sample.tokens.json', json });
const color = (hex: string) => ({ $type: 'color', $value: colorObject(hex) });
const number = ($value: unknown) => ({ $type: 'number', $value });

describe('format version 1', () => {
  it('builds a file that gives every token, to the same values', async () => {
    const layer = await compile(versionOne);
    expect(layer).toMatchObject({ order: 99, description: versionOne.$description, warnings: [] });
    expect(layer.values).toMatchObject({
      'color.case-top': '#334455',
      'color.accent': '#ffcc00',
      'color.focus': '#ffffff',
      'material.gloss': '0.5',
      'material.line': '1.5px',
      'art.red': versionOne.art.red.$value,
    });
    expect(layer.values.texture).toContain("values='0.25 0 0 0 0.375 ");
    expect(finishRule(layer)).toMatch(/^\[data-finish='sample'\] \{\n {2}--dt-color-case-top: #334455;\n/);
  });

  it('gives a default to every token but the first fourteen colours', async () => {
    const required = [...finishSchema].filter(([, rule]) => rule.fallback === undefined);
    expect(required.map(([path]) => path)).toEqual(requiredInVersionOne.map((name) => `color.${name}`));
    const [least, most] = await Promise.all([compile(finish()), compile(versionOne)]);
    expect(Object.keys(least.values)).toEqual(Object.keys(most.values));
    expect(least.values).toMatchObject({
      'color.well-ink': '#ffffff',
      'material.print': '0',
      texture: 'none',
    });
  });

  it('refuses a later version by number', async () => {
    await expect(compile({ ...finish(), $extensions: { detent: { version: 2 } } })).rejects.toThrow(
      'it is in format version 2, and this Detent reads version 1',
    );
  });
});

describe('a faulty finish', () => {
  const translucent = { $value: { ...colorObject('#ffffff'), alpha: 0.5 } };
  it.each<[string, Record<string, unknown>]>([
    ['color.key is missing', { 'color.key': undefined }],
    ['color.kye is not a known token', { 'color.kye': color('#ffffff') }],
    ['color.key has no $value', { 'color.key': '#ffffff' }],
    ['color.key must have $type "color", not "number"', { 'color.key': number(1) }],
    ['color.key must be an opaque colour', { 'color.key': { $value: 'whiteish' } }],
    ['color.key must be an opaque colour', { 'color.key': { $value: 12 } }],
    ['color.key must be an opaque colour', { 'color.key': { $value: null } }],
    ['color.key must be an opaque colour', { 'color.key': translucent }],
    [
      'color.key must be an opaque',
      { 'color.key': { $value: { colorSpace: 'srgb', components: [255, 0, 0] } } },
    ],
    ['material.gloss must be a number from 0 to 1, not 2', { 'material.gloss': number(2) }],
    ['material.gloss must be a number from 0 to 1, not "1"', { 'material.gloss': number('1') }],
    ['material.line must be a dimension', { 'material.line': { $type: 'dimension', $value: 16 } }],
    ['color.key refers to {color.nope}, which does not exist', { 'color.key': { $value: '{color.nope}' } }],
    ['color.key must be an opaque colour', { 'color.key': { $value: '{material.gloss}' } }],
    [
      'color.key refers to itself: color.key -> color.edge -> color.key',
      { 'color.key': { $value: '{color.edge}' }, 'color.edge': { $value: '{color.key}' } },
    ],
  ])('is named with its file: %s', async (fault, changes) => {
    await expect(compile(finish(changes))).rejects.toThrow(`sample.tokens.json: ${fault}`);
  });

  it('has all its faults listed at once', async () => {
    const json = finish({ 'color.key': undefined, 'color.kye': color('#ffffff') });
    await expect(compile(json)).rejects.toThrow(/color\.kye is not a known token\n.*color\.key is missing/);
  });

  it.each(['../up', "a'] body", 'Acme', '', 'all', '9lives', 'a'.repeat(65)])(
    'cannot be named %j',
    async (name) => {
      await expect(compile(finish(), name)).rejects.toThrow(`the name ${JSON.stringify(name)} must be`);
    },
  );
});

describe('the contrast gate', () => {
  it.each<[RegExp, Record<string, unknown>]>([
    [/color\.ink on color\.case-top is 4\.47:1; text needs 4\.5:1/, { 'color.case-top': color('#777777') }],
    [/color\.ink on color\.case-bottom is 4\.47:1/, { 'color.case-bottom': color('#777777') }],
    [/color\.key-ink on color\.key is .*text/, { 'color.key-ink': color('#999999') }],
    [/color\.lcd-ink on color\.lcd is .*text/, { 'color.lcd-ink': color('#778877') }],
    [/color\.focus on color\.well is .*focus ring needs 3:1/, { 'color.focus': color('#556677') }],
    [/color\.matrix on color\.glass is .*lit against unlit needs 3:1/, { 'material.ghost': number(0.7) }],
    [/color\.lamp-red on color\.lamp-off is /, { 'color.lamp-red': color('#881111') }],
    [
      /color\.key or color\.edge on color\.well is .*control edge needs 3:1/,
      { 'color.key': color('#223344'), 'color.key-ink': color('#ffffff'), 'color.edge': color('#000000') },
    ],
  ])('fails %s', async (fault, changes) => {
    await expect(compile(finish(changes))).rejects.toThrow(fault);
  });

  it('passes text one step over the line, and a dark cap with a light edge', async () => {
    const changes = { 'color.key': color('#223344'), 'color.key-ink': color('#ffffff') };
    const json = finish({ ...changes, 'color.case-top': color('#767676'), 'color.edge': color('#ffffff') });
    expect((await compile(json)).values['color.case-top']).toBe('#767676');
  });
});

describe('values', () => {
  it.each(['#FFCC00', 'fc0', 'rgb(255 204 0)', { colorSpace: 'hsl', components: [48, 100, 50] }])(
    'takes a colour typed as %j, and follows references to it',
    async ($value) => {
      const { values } = await compile(
        finish({ 'color.lit': { $value }, 'color.focus': { $value: '{color.lit}' } }),
      );
      expect([values['color.lit'], values['color.focus']]).toEqual(['#ffcc00', '#ffcc00']);
    },
  );

  it('trusts components over hex, and says so', async () => {
    const layer = await compile(
      finish({ 'color.key': { $value: { ...colorObject('#ffffff'), hex: '#ff0000' } } }),
    );
    expect(layer.values['color.key']).toBe('#ffffff');
    expect(layer.warnings).toEqual([expect.stringContaining('color.key has hex #ff0000')]);
  });

  it('tints the art palette, but not a colour that the finish overrides', async () => {
    const tinted = async (amount: number) =>
      (await compile(finish({ 'material.tint': number(amount), 'art.red': color('#ff0000') }))).values;
    const [plain, leaning] = [await tinted(0), await tinted(0.5)];
    expect(leaning['art.orange']).not.toBe(plain['art.orange']);
    expect(leaning['art.red']).toBe('#ff0000');
  });

  it('holds a volume to its four scalars', async () => {
    const json = {
      volume: { $type: 'number', depth: { $value: 1 }, sheen: { $value: 1 }, glow: { $value: 1 } },
    };
    await expect(compileVolume({ name: 'loud', file: 'loud.json', json })).rejects.toThrow(
      'loud.json: volume.grain is missing',
    );
  });
});
