import { describe, expect, it } from 'vitest';
import { choose, classic, dtcg, read } from '../../../tests/support/token-exports.ts';

describe('a value that is more than a colour', () => {
  const palette = { blue: { 600: dtcg('#0044cc') }, veil: dtcg('#ff000080') };

  it.each<[unknown, string | string[]]>([
    [dtcg('var(--blue-600)'), '#0044cc'],
    [dtcg('color-mix(in srgb, {blue.600} 75%, black)'), '#003399'],
    [dtcg('color-mix(in srgb, var(--veil), blue)'), '#5500aa'],
    [dtcg('rgb(from {blue.600} b g r)'), '#cc4400'],
    [dtcg('light-dark(rgb(1, 2, 3), {blue.600})'), ['light #010203', 'dark #0044cc']],
    [{ value: { base: '#010203', _dark: '#0044cc' } }, ['base #010203', '_dark #0044cc']],
    [{ $value: '#010203', $dark: '#0044cc' }, ['default #010203', 'dark #0044cc']],
    [{ $value: '#010203', $extensions: { mode: { dark: '#0044cc' } } }, ['default #010203', 'dark #0044cc']],
  ])('reads %j', (brand, expected) => {
    expect(read({ ...palette, brand }, 'brand')).toEqual(expected);
  });

  it.each([
    [{ type: 'darken', value: 'lots', space: 'hsl' }, 'has the amount "lots"'],
    [{ type: 'darken', value: '0.2' }, 'names no known colour space'],
    [{ type: 'saturate', value: '0.2', space: 'hsl' }, 'has the unknown type "saturate"'],
    [{ type: 'mix', value: '0.2', space: 'hsl' }, 'mixes it with no colour'],
  ])('refuses the modifier %j', (modify, fault) => {
    const brand = classic('#0044cc', { $extensions: { 'studio.tokens': { modify } } });
    expect(() => read({ brand })).toThrow(`the modifier of brand ${fault}`);
  });
});

describe('Figma variables by id', () => {
  const [red, blue] = [
    { r: 1, g: 0, b: 0 },
    { r: 0, g: 0, b: 1 },
  ];
  const variable = (id: string, name: string, value: unknown, rest = {}) => ({
    id,
    name,
    valuesByMode: { 1: value },
    ...rest,
  });

  it.each([
    [
      'an alias in lower case',
      [variable('a', 'sky', blue), variable('b', 'brand', { type: 'alias', id: 'a' })],
    ],
    [
      'wrapped values',
      [
        variable('a', 'sky', { type: 'COLOR', value: blue }),
        variable('b', 'brand', { type: 'ALIAS', refVariableId: 'a' }),
      ],
    ],
    ['only resolved values', [{ name: 'brand', resolvedValuesByMode: { 1: { resolvedValue: blue } } }]],
    [
      'a deleted namesake',
      [variable('a', 'brand', blue), variable('b', 'brand', red, { deletedButReferenced: true })],
    ],
  ])('reads a file with %s', (_, variables) => {
    expect(choose({ variables })).toMatchObject({ token: 'brand', color: { hex: '#0000ff' } });
  });

  it("keeps a library's collection apart from the file's own of that name", () => {
    const collections = [
      { name: 'Core', modes: { 1: 'Base' } },
      { name: 'Core', modes: { 2: 'Base' }, remote: true },
    ];
    const variables = [variable('a', 'brand', blue), { id: 'b', name: 'brand', valuesByMode: { 2: red } }];
    expect(read({ collections, variables })).toEqual(['#ff0000', '#0000ff']);
  });
});

it('lets "Dark" mean "Dark mode" in another group of themes, but not the other way round', () => {
  const theme = (name: string, group: string) => ({ name, group, selectedTokenSets: { [name]: 'enabled' } });
  const json = {
    Light: { brand: dtcg('{tone}') },
    Dark: { brand: dtcg('#000088') },
    'Light mode': { tone: dtcg('#ff0000') },
    'Dark mode': { tone: dtcg('#880000') },
    $themes: [theme('Light', 'A'), theme('Dark', 'A'), theme('Light mode', 'B'), theme('Dark mode', 'B')],
  };
  expect(read(json, 'brand', 'Light')).toBe('#ff0000');
  expect(read(json, 'brand', 'Dark mode')).toEqual(['Dark mode Light #880000', 'Dark mode Dark #000088']);
});

it.each([
  ['three bare numbers', '10 125 107'],
  ['the fallback of a var()', 'var(--gone, red)'],
  ['a shadow', { color: 'red', opacity: 20, radius: 4 }],
])('does not let %s in a JSON file compete with its brand colour', (_, value) => {
  expect(read({ brand: '#0044cc', primary: { value } })).toBe('#0044cc');
});

it('takes the name of an empty set as a theme', () => {
  const json = { core: { brand: dtcg('#0044cc') }, acme: {}, $metadata: { tokenSetOrder: ['core', 'acme'] } };
  expect(read(json, 'brand', 'acme')).toBe('#0044cc');
});

it("asks when Material Theme Builder's seed is not its core primary colour", () => {
  expect(read({ seed: '#6750A4', coreColors: { primary: '#B33B15' } })).toEqual(['#6750a4', '#b33b15']);
});

describe("Figma's extended collections", () => {
  const [red, green, blue] = [
    { r: 1, g: 0, b: 0 },
    { r: 0, g: 1, b: 0 },
    { r: 0, g: 0, b: 1 },
  ];
  const alias = (id: string) => ({ type: 'VARIABLE_ALIAS', id });
  const extension = (id: string, parent: string, variableOverrides: object) => ({
    id,
    name: id,
    parentVariableCollectionId: parent,
    modes: ['Light', 'Dark'].map((name) => ({
      name,
      modeId: `${id}/${name}`,
      parentModeId: `${parent}/${name}`,
    })),
    variableOverrides,
  });
  const inCore = (id: string, light: unknown, dark = light) => ({
    id,
    name: id,
    resolvedType: 'COLOR',
    valuesByMode: { 'Core/Light': light, 'Core/Dark': dark },
  });
  const json = {
    variableCollections: [
      {
        id: 'Core',
        name: 'Core',
        modes: ['Light', 'Dark'].map((name) => ({ name, modeId: `Core/${name}` })),
      },
      extension('Acme', 'Core', { brand: { 'Acme/Light': red } }),
      extension('Kids', 'Acme', { brand: { 'Kids/Dark': alias('grass') } }),
    ],
    variables: [
      inCore('brand', blue),
      inCore('grass', green),
      { ...inCore('half', 50), resolvedType: 'FLOAT' },
      inCore(
        'veil',
        { color: alias('grass'), opacity: alias('half') },
        { color: alias('grass'), opacity: 100 },
      ),
    ],
  };

  it('asks which collection, and inherits what one does not override', () => {
    expect(read(json, 'brand', 'Light')).toEqual([
      'Light Core #0000ff',
      'Light Acme #ff0000',
      'Light Kids #ff0000',
    ]);
    expect([read(json, undefined, 'Acme', 'Dark'), read(json, 'brand', 'Kids', 'Dark')]).toEqual([
      '#0000ff',
      '#00ff00',
    ]);
    expect(read(json, 'grass', 'Light')).toBe('#00ff00');
  });

  it('reads an alias with an opacity', () => {
    const color = (theme: string) => choose(json, { token: 'veil', themes: [theme] });
    expect([color('Light'), color('Dark')]).toMatchObject(
      [0.5, 1].map((alpha) => ({ color: { hex: '#00ff00', alpha } })),
    );
    expect(read({ sea: dtcg('#0044cc'), brand: dtcg({ color: '{sea}', opacity: 40 }) })).toBe('#0044cc');
  });
});
