import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { choose, classic, dtcg, read } from '../../../tests/support/token-exports.ts';

describe('DTCG', () => {
  const json = {
    base: {
      $type: 'color',
      teal: { $root: { $value: '#008080' }, pale: { $value: '#CCEEEE' } },
      rose: { $value: { colorSpace: 'oklch', components: [0.6, 0.3, 10], hex: '#000000' } },
      grey: { $value: { colorSpace: 'srgb', components: [0.2, 0.4, 0.6] } },
    },
    alias: dtcg('{base.teal.$root}'),
    pointer: { $ref: '#/base/teal/pale' },
    part: dtcg({ colorSpace: 'srgb', components: [{ $ref: '#/base/grey/$value/components/2' }, 0, 0] }),
    child: { $extends: '{base}', own: dtcg('{child.teal.pale}') },
    modal: { ...dtcg('#111111'), $extensions: { mode: { day: '#ff0000', night: '{alias}' } } },
  };

  it.each([
    ['base.teal', '#008080'],
    ['alias', '#008080'],
    ['pointer', '#cceeee'],
    ['part', '#990000'],
    ['child.own', '#cceeee'],
    ['{base.teal.pale}', '#cceeee'],
  ])('resolves %s', (token, hex) => {
    expect(read(json, token)).toBe(hex);
  });

  it('trusts components over hex, and says when they were clipped', () => {
    expect(choose(json, { token: 'base.rose' })).toMatchObject({
      color: { hex: '#ff0056' },
      notes: [expect.stringContaining('clipped')],
    });
  });

  it('takes modes in an extension as themes', () => {
    expect(read(json, 'modal')).toEqual(['default #111111', 'day #ff0000', 'night #008080']);
  });
});

describe('classic Style Dictionary', () => {
  const json = {
    color: {
      sea: { value: '0A7D6C', deep: { value: 'RGB(0, 40, 30)' }, attributes: { category: 'color' } },
      link: { value: '{color.sea.value}' },
      value: { value: '#123456' },
      hue: { value: 120 },
      built: { value: 'hsl({color.hue}, 100%, 25%)' },
      tinted: { value: '{color.sea}', modify: [{ type: 'darken', amount: 0.1 }] },
    },
    weight: { bold: { value: '700' } },
  };

  it.each([
    ['color.link', '#0a7d6c'],
    ['color.sea.deep', '#00281e'],
    ['color.value', '#123456'],
    ['color.built', '#008000'],
  ])('resolves %s', (token, hex) => {
    expect(read(json, token)).toBe(hex);
  });

  it('does not take a weight for hex, nor pass over a step that it cannot apply', () => {
    expect(() => read(json, 'weight.bold')).toThrow('"700" is not a CSS colour');
    expect(() => read(json, 'color.tinted')).toThrow(
      'color.tinted has a "modify" step that only its own build can apply; before that step it is #0a7d6c, from color.sea',
    );
  });
});

describe.each([
  ['value', classic],
  ['$value', dtcg],
])('Tokens Studio with %s', (_, token) => {
  const sets = {
    override: { brand: token('{palette.green}') },
    core: { palette: { red: token('#ff0000'), green: token('#00aa00') }, brand: token('{palette.red}') },
  };
  const theme = (name: string, selectedTokenSets: object, group?: string) => ({
    name,
    group,
    selectedTokenSets,
  });

  it('follows set order and not key order, and says what it passed over', () => {
    const json = { ...sets, $themes: [], $metadata: { tokenSetOrder: ['core', 'override'] } };
    expect(choose(json)).toMatchObject({
      token: 'brand',
      color: { hex: '#00aa00' },
      notes: expect.arrayContaining([expect.stringContaining('"core", "override"')]),
    });
    expect([read(json, 'brand', 'core'), read(json, 'core.brand')]).toEqual(['#ff0000', '#ff0000']);
  });

  it('knows sets by their references when nothing declares them, and under "values"', () => {
    expect(read({ global: sets.core }, 'brand')).toBe('#ff0000');
    expect(read({ values: { global: sets.core }, usedTokenSet: {} }, 'brand')).toBe('#ff0000');
  });

  it('asks between sets called light and dark', () => {
    const json = { 'theme/light': sets.core, 'theme/dark': { brand: token('#000088') } };
    expect(read(json, 'brand')).toEqual(['light #ff0000', 'dark #000088']);
  });

  it('puts enabled sets over source sets, and leaves out disabled ones', () => {
    const $themes = [
      theme('Acme - day', { core: 'enabled', override: 'source' }),
      theme('Acme - night', { core: 'source', override: 'enabled' }),
      theme('Bare', { core: 'disabled', override: 'enabled' }),
    ];
    const json = { ...sets, $themes, $metadata: { tokenSetOrder: ['core', 'override'] } };
    expect([read(json, 'brand', 'DAY'), read(json, 'brand', 'Acme - night')]).toEqual(['#ff0000', '#00aa00']);
    expect(() => read(json, 'brand', 'bare')).toThrow(
      'broken alias: brand -> palette.green, which does not exist',
    );
    expect(() => read(json, 'brand', 'acme')).toThrow('must pick one of "Acme - day", "Acme - night"');
    expect(() => read(json, 'brand', 'dusk')).toThrow('Its themes are "Acme - day", "Acme - night", "Bare"');
  });

  it('combines groups of themes, and asks only about those that matter', () => {
    const json = {
      light: { brand: token('{pale}') },
      dark: { brand: token('#000000') },
      a: { pale: token('#ffaaaa') },
      b: { pale: token('#aaaaff') },
      phone: { gap: token('4px') },
      desk: { gap: token('8px') },
      $themes: Object.entries({
        phone: 'Size',
        desk: 'Size',
        light: 'Mode',
        dark: 'Mode',
        a: 'Brand',
        b: 'Brand',
      }).map(([name, group]) => theme(name, { [name]: 'enabled' }, group)),
    };
    expect(read(json, 'brand')).toEqual(['light a #ffaaaa', 'light b #aaaaff', 'dark #000000']);
    expect(read(json, 'brand', 'b', 'Mode/light')).toBe('#aaaaff');
  });

  it('applies modifiers, alpha around a reference, and the early alias spelling', () => {
    const modified = (modify: object) => ({
      ...token('{red}'),
      $extensions: { 'studio.tokens': { modify } },
    });
    const global = {
      red: token('#FF0000'),
      half: token('0.5'),
      darker: modified({ type: 'darken', value: '{half}', space: 'srgb' }),
      mixed: modified({ type: 'mix', value: '0.2', space: 'srgb', color: '#0000ff' }),
      veil: token('rgba({red}, 0.4)'),
      early: token('$red'),
    };
    expect(['darker', 'mixed', 'veil', 'early'].map((name) => read({ global }, name))).toEqual([
      '#800000',
      '#cc0033',
      '#ff0000',
      '#ff0000',
    ]);
  });
});

describe('Figma variables', () => {
  const [red, blue] = [
    { r: 1, g: 0, b: 0, a: 1 },
    { r: 0, g: 0, b: 1, a: 1 },
  ];
  const alias = (id: string) => ({ type: 'VARIABLE_ALIAS', id });
  const name = 'Call To Action/Fill';

  it('reads its own export, by any spelling of a name', () => {
    const json = {
      'Call To Action': { Fill: dtcg('#FF0000') },
      $extensions: { 'com.figma.modeName': 'Light' },
    };
    for (const token of ['Call To Action.Fill', name, 'call-to-action.fill'])
      expect(read(json, token, 'light')).toBe('#ff0000');
    expect(() => read(json, name, 'dark')).toThrow('Its themes are "Light"');
  });

  it.each(
    Object.entries({
      'the REST API': {
        meta: {
          variableCollections: {
            a: { name: 'Base', modes: [{ modeId: '1:0', name: 'Value' }] },
            b: {
              name: 'Theme',
              modes: [
                { modeId: '2:0', name: 'Light' },
                { modeId: '2:1', name: 'Dark' },
              ],
            },
          },
          variables: {
            x: { id: 'x', name: 'Red', resolvedType: 'COLOR', valuesByMode: { '1:0': red } },
            y: { id: 'y', name, resolvedType: 'COLOR', valuesByMode: { '2:0': alias('x'), '2:1': blue } },
          },
        },
      },
      'one collection with aliases into a library': {
        name: 'Theme',
        modes: { '2:0': 'Light', '2:1': 'Dark' },
        variables: [
          {
            id: 'y',
            name,
            type: 'COLOR',
            valuesByMode: { '2:0': alias('elsewhere'), '2:1': blue },
            resolvedValuesByMode: { '2:0': { resolvedValue: red } },
          },
        ],
      },
      'lists of modes, with one name in two collections': {
        collections: [
          {
            name: 'Base',
            modes: [{ name: 'Value', variables: [{ name: 'Red', type: 'color', value: '#ff0000' }] }],
          },
          {
            name: 'Theme',
            modes: [
              {
                name: 'Light',
                variables: [
                  { name: 'Red', type: 'color', value: { collection: 'Base', name: 'Red' } },
                  { name, type: 'color', value: { collection: 'Theme', name: 'Red' } },
                ],
              },
              { name: 'Dark', variables: [{ name, type: 'color', value: '#0000ff' }] },
            ],
          },
        ],
      },
      'trees of modes': [
        { Base: { modes: { Value: { Red: dtcg('#ff0000') } } } },
        { Theme: { modes: { Light: { [name]: dtcg('{Red}') }, Dark: { [name]: dtcg('#0000ff') } } } },
      ],
      'a value for each mode': { [name]: dtcg({ Light: '#ff0000', Dark: '#0000ff' }) },
    }),
  )('reads %s', (_, json) => {
    expect(read(json, 'Call To Action.Fill')).toEqual(['Light #ff0000', 'Dark #0000ff']);
    expect(read(json, name, 'dark')).toBe('#0000ff');
  });
});

it("takes Material Theme Builder's seed, and a scheme's colour when asked", () => {
  const json = {
    seed: '#3366CC',
    coreColors: { primary: '#3366CC' },
    extendedColors: [{ name: 'Sale', color: '#FF0088' }],
    schemes: {
      light: { primary: '#445E91' },
      dark: { primary: '#ADC6FF' },
      'dark-high-contrast': { primary: '#FFF' },
    },
  };
  expect([read(json), read(json, undefined, 'dark')]).toEqual(['#3366cc', '#3366cc']);
  expect([read(json, 'primary', 'dark'), read(json, 'extendedColors.Sale.color')]).toEqual([
    '#adc6ff',
    '#ff0088',
  ]);
});

it('answers any JSON with a colour, a question or a message of its own', async () => {
  const keys =
    '$value value $type $ref $extends $themes $metadata $extensions modes variables valuesByMode name brand';
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, true, '#ff0000', '{brand}', '#/brand', 'color'),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...keys.split(' ')), tie('tree'), { maxKeys: 4 }),
    ),
  }));
  await fc.assert(
    fc.property(tree, fc.constantFrom(undefined, 'brand'), (json, token) => {
      try {
        choose(json, { token });
      } catch (error) {
        expect((error as Error).message).toMatch(/cannot be used|holds no colour|there is no token brand/);
      }
    }),
    { seed: 9, numRuns: 2000 },
  );
});
