import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { asQuestion, dtcg, summary } from '../../../tests/support/token-exports.ts';
import { disk } from '../disk.ts';
import { chooseFrom } from './find-set.ts';
import { openFile, openFolder } from './open.ts';
import { limits } from './store.ts';

const [teal, red, blue] = ['#0a7d6b', '#dd2222', '#2244dd'];
let root: string;

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'detent-sets-'));
});
afterEach(() => fs.rmSync(root, { recursive: true }));

function save(files: Record<string, unknown>) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    const isText = typeof content === 'string' || Buffer.isBuffer(content);
    fs.writeFileSync(path.join(root, name), isText ? content : JSON.stringify(content));
  }
}

/** The colour, or each candidate's themes and colour. */
async function read(entry: string, token?: string, ...themes: string[]) {
  const location = path.join(root, entry);
  const source = await (fs.statSync(location).isDirectory() ? openFolder : openFile)(disk, location);
  return summary(await chooseFrom(source, { token, themes }).catch(asQuestion));
}

const palette = { teal: dtcg(teal), red: dtcg(red), blue: dtcg(blue) };
const brand = (name: string) => ({ brand: dtcg(`{${name}}`) });

describe('a Tokens Studio folder', () => {
  const theme = (name: string, set: string, group = 'Mode') => ({
    name,
    group,
    selectedTokenSets: { core: 'source', [set]: 'enabled' },
  });
  beforeEach(() =>
    save({
      'set/core.json': palette,
      'set/mode/light.json': brand('teal'),
      'set/mode/dark.json': brand('red'),
      'set/mode/tinted.json': brand('blue'),
      'set/$themes.json': [
        theme('Light Blue', 'mode/tinted'),
        theme('Light', 'mode/light'),
        theme('Dark', 'mode/dark'),
      ],
      'set/$metadata.json': { tokenSetOrder: ['core', 'mode/light', 'mode/dark', 'mode/tinted'] },
    }),
  );

  it.each(['.', 'set', 'set/$themes.json', 'set/$metadata.json', 'set/core.json'])(
    'is found from %s',
    async (entry) => {
      expect(await read(entry, 'brand', 'Light')).toBe(teal);
    },
  );

  it('reads one of its files in the theme that enables it', async () => {
    expect([await read('set/mode/dark.json'), await read('set/mode/light.json')]).toEqual([red, teal]);
  });

  it('takes the theme of exactly that name, and none of another group that only contains it', async () => {
    save({
      'set/$themes.json': [
        theme('Light', 'mode/light'),
        theme('Light A', 'core', 'B'),
        theme('Light B', 'core', 'B'),
      ],
    });
    expect(await read('set', 'brand', 'Light')).toBe(teal);
  });

  it('follows its order where it has no themes, and names a file that is damaged', async () => {
    save({ 'set/$themes.json': [], 'set/$metadata.json': { tokenSetOrder: ['core', 'mode/tinted'] } });
    for (const name of ['light', 'dark']) fs.rmSync(path.join(root, `set/mode/${name}.json`));
    expect(await read('set')).toBe(blue);
    save({ 'set/core.json': '{ "teal": ' });
    await expect(read('set')).rejects.toThrow('core.json: it is not valid JSON');
  });
});

describe('a source tree', () => {
  it('is found from a file whose aliases lead out of it, past builds and packages', async () => {
    save({
      'tokens/base/color.yml': `teal:\n  value: '${teal}'`,
      'tokens/roles/color.json5': "{ brand: { value: '{teal.value}' } }",
      'tokens/node_modules/other/color.json': { teal: dtcg(red) },
      'tokens/build/color.json': { teal: dtcg(red) },
    });
    expect([await read('tokens'), await read('tokens/roles/color.json5')]).toEqual([teal, teal]);
  });

  it('leaves a file that has a colour of its own as it is', async () => {
    save({
      'a.json': { brand: dtcg(red), other: dtcg('{teal}') },
      'b.json': { ...palette, ...brand('teal') },
    });
    expect(await read('a.json')).toBe(red);
  });

  it('asks between files that disagree, and combines brands with modes', async () => {
    save({
      'brands/one/color.json': { main: dtcg(teal), night: dtcg(blue) },
      'brands/two/color.json': { main: dtcg(red), night: dtcg(blue) },
      'roles/color.json': brand('main'),
      'roles/color.dark.json': brand('night'),
    });
    expect(await read('.', 'brand')).toEqual([`dark ${blue}`, `default one ${teal}`, `default two ${red}`]);
    expect(await read('.', 'brand', 'two', 'default')).toBe(red);
    expect(await read('roles/color.dark.json')).toBe(blue);
  });

  it('is refused past the limits before any file is parsed', async () => {
    save(
      Object.fromEntries(Array.from({ length: limits.files + 1 }, (_, n) => [`many/${n}.json`, 'not JSON'])),
    );
    await expect(read('many')).rejects.toThrow('more than the limit of 2000 token files');
    save({ 'big/a.json': '', 'big/b.json': '', 'big/c.json': '' });
    for (const name of 'abc') fs.truncateSync(path.join(root, `big/${name}.json`), 15 * 1024 * 1024);
    await expect(read('big')).rejects.toThrow('larger than the limit of 40 MB');
  });

  it('says what is read when it has nothing', async () => {
    save({ 'color.js': 'export default {}' });
    await expect(read('.')).rejects.toThrow('it holds no token file. Detent reads JSON, YAML');
  });
});

describe('a DTCG resolver', () => {
  const contexts = { light: [], dark: [{ $ref: 'modes.json#/dark' }] };
  const resolver = (theme: object, ...after: object[]) =>
    save({
      'base.json': { ...palette, ...brand('teal') },
      'modes.json': { dark: brand('red') },
      'a.resolver.json': {
        version: '2025.10',
        sets: { base: { sources: [{ $ref: './base.json' }] } },
        modifiers: { theme },
        resolutionOrder: [{ $ref: '#/sets/base' }, { $ref: '#/modifiers/theme' }, ...after],
      },
    });

  it('has its contexts as themes, and uses a default', async () => {
    resolver({ contexts });
    expect(await read('a.resolver.json', 'brand')).toEqual([`light ${teal}`, `dark ${red}`]);
    resolver({ contexts, default: 'dark' });
    expect([await read('.'), await read('.', 'brand', 'theme/light')]).toEqual([red, teal]);
  });

  it('lets a later set override a modifier', async () => {
    resolver({ contexts }, { type: 'set', name: 'last', sources: [brand('blue')] });
    expect(await read('.', 'brand', 'dark')).toBe(blue);
  });

  it.each([
    ['https://tokens.invalid/a.json', 'is not followed'],
    ['//tokens.invalid/a.json', 'is not followed'],
    ['node_modules/x/a.json', 'is not followed'],
    ['gone.json', 'gone.json, which is not there'],
    ['#/sets/gone', '#/sets/gone does not exist'],
    ['#/resolutionOrder/2', 'its references are circular'],
  ])('refuses the reference %s', async ($ref, message) => {
    resolver({ contexts }, { $ref });
    await expect(read('a.resolver.json')).rejects.toThrow(message);
  });
});

describe('CSS', () => {
  it.each([
    '.dark { $ }',
    'html[data-theme="dark"] { $ }',
    '@media (prefers-color-scheme:dark) { :root:not(.light) { $ } }',
    ':root { @variant dark { $ } }',
  ])('has :root as light and %s as dark', async (dark) => {
    save({
      'a.css': `@layer base { :root { --primary: ${teal} } ${dark.replace('$', `--primary: ${red}`)} }`,
    });
    expect(await read('a.css')).toEqual([`light ${teal}`, `dark ${red}`]);
    expect(await read('a.css', undefined, 'Light')).toBe(teal);
  });

  it.each([
    `@import "tailwindcss"; @theme { --color-*: initial; --color-brand: ${teal}; }`,
    '@theme inline { --color-primary: hsl(var(--primary)) } :root { --primary: 170.6 85.2% 26.5%; --sidebar-primary: red }',
    ':root { --primary: 10 125 107; --brand-hue: 210 }',
    `:root { --brand: var(--gone, var(--teal, red)) !important; --teal: /* ours */ ${teal} }`,
    `:root { --brand: ${teal} } @media print { :root { --brand: red } }`,
    `@property --brand { syntax: '<color>'; initial-value: ${teal} }`,
    '@import url("./parts/palette.css"); :root { --brand: var(--sea) }',
    ':root { --brand: var(--sea) }',
    `:root { --primary: ${teal} }${Array.from({ length: 40 }, (_, n) => `.b${n}{--btn-brand:#${100 + n}}`).join('')}`,
  ])('reads case %#', async (css) => {
    save({ 'a.css': css, 'parts/palette.css': `:root { --sea: ${teal} }` });
    expect(await read('a.css')).toBe(teal);
  });

  it.each([
    `:root { --primary: ${teal} } h1 { --size: 2rem } .dark { --primary: ${red} } a { --line: 1px }`,
    `:root { --primary: ${teal} } :root:has(input[value=dark]:checked), [data-theme=dark] { --primary: ${red} }`,
  ])('offers only the themes that make a difference in %s', async (css) => {
    save({ 'a.css': css });
    expect(await read('a.css')).toEqual([`light ${teal}`, `dark ${red}`]);
  });
});

describe("a token with its modes under `sets`, as in Spectrum's files", () => {
  const inSets = (values: Record<string, string>) => ({
    $schema: 'set.json',
    sets: Object.fromEntries(Object.entries(values).map(([mode, value]) => [mode, { value }])),
  });
  beforeEach(() =>
    save({
      'src/layout.json': { gap: inSets({ desktop: '8px', mobile: '10px' }) },
      'src/palette.json': { sea: inSets({ light: teal, dark: red }) },
      'src/aliases.json': { accent: { value: '{sea}' } },
    }),
  );

  it('can be referred to by its own name', async () => {
    expect(await read('src', 'accent')).toEqual([`light ${teal}`, `dark ${red}`]);
    expect(await read('src/aliases.json', 'accent', 'dark')).toBe(red);
  });

  it('can be named with its mode', async () => {
    expect(await read('src/palette.json', 'sea.sets.dark')).toBe(red);
  });
});

it.each([
  `brand: ${teal}`,
  `base: &b '${teal}'\nbrand: *b`,
  `teal: '${teal}'\nbrand: {teal}`,
  `aliases: { SEA: '${teal}' }\nprops: { BRAND: { value: '{!SEA}' } }`,
  'brand: 0x0a7d6b',
])('reads the YAML %j', async (text) => {
  save({ 'a.yaml': text });
  expect(await read('a.yaml')).toBe(teal);
});

describe.each(
  Object.entries({
    'a.json': `{\n"café": "${teal}",\n"brand": "{café}"\n}`,
    'a.css': `:root {\n--café: ${teal};\n--brand: var( --café );\n}`,
    'a.yaml': `café: "${teal}"\nbrand: "{café}"`,
    'DESIGN.md': `---\ncafé: "${teal}"\nbrand: "{café}"\n---\n# Été\n\n- a: [b\n\n---\nbrand: red`,
  }),
)('%s', (name, text) => {
  it.each<[string, string | Buffer]>([
    ['a byte-order mark', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['an accent spelt in two ways', text.replace('é', 'e\u0301')],
    ['a Markdown fence', `\`\`\`\n${text}\n\`\`\`\n`],
    ['odd spacing', `\n${text.replaceAll(': ', ':  \t').replaceAll('\n', '  \n\n')}`],
  ])('reads the same with %s', async (_, content) => {
    save({ [name]: content });
    expect([await read(name), await read(name, 'CAFÉ')]).toEqual([teal, teal]);
  });

  it.each(['utf16le', 'latin1'] as const)('gives the same colour in %s with no mark', async (encoding) => {
    save({ [name]: Buffer.from(text, encoding) });
    expect(await read(name)).toBe(teal);
  });
});

it.each([
  ['a.scss', '// Ours\n$brand: red;', 'this format is not read'],
  ['a.xml', '<color>red</color>', 'this format is not read'],
  ['DESIGN.md', '# Design', 'it has no YAML front matter'],
  ['a.css', ':root {\n--a: red', 'it is not valid CSS: Unclosed block at line 1'],
  ['a.yaml', 'a: 1\nb: [', 'it is not valid YAML'],
  ['a.yaml', 'a: &a [*a]', 'nested past the limit'],
])('says why it cannot read %s with %j', async (name, text, message) => {
  save({ [name]: text });
  await expect(read(name)).rejects.toThrow(message);
});
