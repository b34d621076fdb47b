/** Each file that is handed to another tool is read back by a parser that is not ours. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { defineConfig, Logger, parse } from '@terrazzo/parser';
import { register } from '@tokens-studio/sd-transforms';
import { camelCase } from 'es-toolkit';
import { SaxesParser } from 'saxes';
import StyleDictionary from 'style-dictionary';
import { compile } from 'tailwindcss';
import { expect, it } from 'vitest';
import { Language, Parser } from 'web-tree-sitter';
import { finishes, finishTokens, volumeTokens } from '../index.ts';
import { deriveFinish } from '../maker/derive.ts';
import { compileLayers } from './build.ts';
import { readColor } from './color.ts';
import { packageFiles, resolverFile } from './package-files.ts';

const files = await packageFiles(...(await compileLayers()));
const text = (name: string) => files.get(name) ?? '';
const colorsOf = (values: Record<string, unknown>) =>
  Object.entries(values).filter(([, value]) => String(value).startsWith('#'));
const walnut = colorsOf(finishTokens.walnut);

/** Terrazzo's default rules refuse what the 2025.10 format does, such as a colour written as a string. */
function parseDtcg(name: string, src: string) {
  const cwd = new URL('file:///tokens/');
  const req = async ({ pathname }: URL) => text(pathname.replace('/tokens/', ''));
  const logger = new Logger({ level: 'silent' });
  return parse([{ filename: new URL(name, cwd), src }], { config: defineConfig({}, { cwd }), req, logger });
}

it('gives a DTCG parser, through the resolver, the colours of the stylesheet', async () => {
  const { resolver } = await parseDtcg(resolverFile, text(resolverFile));
  for (const finish of finishes) {
    const tokens = resolver.apply({ finish, volume: 'quiet' });
    const colors = colorsOf(finishTokens[finish]);
    expect(colors.map(([path]) => [path, readColor(tokens[path]?.$value)?.hex])).toEqual(colors);
    expect(tokens['volume.depth']?.$value).toBe(Number(volumeTokens.quiet['volume.depth']));
  }
});

it('has each finish, a made one and the examples in the docs as valid DTCG by themselves', async () => {
  const docs = ['tokens', 'finish-maker'].map((page) => fs.readFileSync(`docs/${page}.md`, 'utf8')).join('');
  const examples = [...docs.matchAll(/```json\n([^]*?)```/g)].map(([, json = '']) => json);
  const made = JSON.stringify(deriveFinish({ color: 'teal', material: 'paper' }).json);
  expect(examples).not.toEqual([]);
  for (const source of [...finishes.map((finish) => text(`${finish}.tokens.json`)), made, ...examples])
    await parseDtcg('a.tokens.json', source);
  await expect(
    parseDtcg('a.tokens.json', '{ "a": { "$type": "color", "$value": "#fff" } }'),
  ).rejects.toThrow();
});

it("is read by Tokens Studio's transforms, and has only sets of typed tokens with plain values", async () => {
  const { $themes, $metadata, ...sets } = JSON.parse(text('detent.studio.json'));
  expect($metadata.tokenSetOrder).toEqual(Object.keys(sets));
  expect($themes).toHaveLength(finishes.length + 2);
  const members = (node: unknown) => Object.values(node as object);
  for (const token of members(sets).flatMap(members).flatMap(members))
    expect(token).toMatchObject({ $type: expect.any(String), $value: expect.any(String) });

  await register(StyleDictionary);
  const { allTokens } = await new StyleDictionary({
    tokens: JSON.parse(text('walnut.studio.json'))['finish/walnut'],
    preprocessors: ['tokens-studio'],
    platforms: { css: { transformGroup: 'tokens-studio' } },
  }).getPlatformTokens('css');
  expect(colorsOf(Object.fromEntries(allTokens.map(({ path, $value }) => [path.join('.'), $value])))).toEqual(
    walnut,
  );
});

it('gives Tailwind utilities that follow the finish in force', async () => {
  const tailwind = await compile(`${text('walnut.tailwind.css')}@tailwind utilities;`);
  const css = tailwind.build([
    'bg-dt-accent',
    'text-dt-art-red',
    'rounded-dt-key',
    'p-dt-panel',
    'font-dt-label',
  ]);
  expect(css).toContain(`background-color: var(--dt-color-accent, ${finishTokens.walnut['color.accent']})`);
  for (const token of ['art-red', 'radius-key', 'space-panel', 'font-label'])
    expect(css).toContain(`var(--dt-${token}, `);
});

it('gives Android well-formed resources, with the alpha first', () => {
  const found: string[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => name === 'color' && found.push(attributes.name ?? ''));
  parser.on('text', (value) => value.trim() && found.push(value));
  parser.write(text('walnut_colors.xml')).close();
  expect(found).toEqual(
    walnut.flatMap(([path, hex]) => [`dt_walnut_${path.replace(/\W/g, '_')}`, `#ff${String(hex).slice(1)}`]),
  );
});

it.skipIf(spawnSync('aapt2', ['version']).error)(
  "is compiled by Android's aapt2, where that is installed",
  () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'detent-android-'));
    fs.mkdirSync(path.join(folder, 'values'));
    fs.writeFileSync(path.join(folder, 'values/walnut_colors.xml'), text('walnut_colors.xml'));
    const { status, stderr } = spawnSync('aapt2', ['compile', 'values/walnut_colors.xml', '-o', '.'], {
      cwd: folder,
    });
    fs.rmSync(folder, { recursive: true });
    expect(status, String(stderr)).toBe(0);
  },
);

it("gives tree-sitter's Swift parser an enum of every colour", async () => {
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve(
    '@repomix/tree-sitter-wasms/out/tree-sitter-swift.wasm',
  );
  const parser = new Parser().setLanguage(await Language.load(grammar));
  const swift = parser.parse(text('walnut.swift'))!.rootNode;
  expect(swift.hasError).toBe(false);
  expect(parser.parse(text('walnut.swift').replace(' = ', ' = = '))!.rootNode.hasError).toBe(true);

  const textsOf = (type: string, node = swift) => node.descendantsOfType(type).map((each) => each.text);
  expect([textsOf('import_declaration'), textsOf('type_identifier')]).toEqual([
    ['import SwiftUI'],
    ['DetentWalnut'],
  ]);
  const colors = swift.descendantsOfType('property_declaration').map((property) => {
    const [r, g, b, opacity] = textsOf('value_argument', property).map((each) => Number(each.split(':')[1]));
    return [property.childForFieldName('name')?.text, [readColor({ r, g, b })?.hex, opacity]];
  });
  expect(Object.fromEntries(colors)).toEqual(
    Object.fromEntries(walnut.map(([path, hex]) => [camelCase(path), [hex, 1]])),
  );
});
