import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { buildTokens, tokensFolder } from './build.ts';
import versionOne from './version-1.tokens.json' with { type: 'json' };

const twelve =
  'aluminium graphite phosphor walnut paper putty brass oxblood celadon cobalt signal olive'.split(' ');
const text = JSON.stringify(versionOne, null, 2);
let root: string;

const drop = (entry: string, content: string | Buffer) =>
  fs.writeFileSync(path.join(root, 'finishes', entry), content);
const generated = (file: string) => fs.readFileSync(path.join(root, 'generated', file), 'utf8');

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'detent-tokens-'));
  fs.cpSync(path.join(tokensFolder, 'volumes'), path.join(root, 'volumes'), { recursive: true });
  for (const name of twelve) {
    const file = `finishes/${name}.tokens.json`;
    fs.cpSync(path.join(tokensFolder, file), path.join(root, file));
  }
});
afterEach(() => fs.rmSync(root, { recursive: true }));

it('builds the twelve in order, each setting every token, and styles nothing of the page', async () => {
  expect(await buildTokens(root)).toEqual([]);
  const rules = [...generated('tokens.css').matchAll(/^(\S.*) \{\n([^]*?)^\}/gm)].filter(
    ([, selector]) => !selector?.startsWith('@'),
  );
  const properties = (body = '') => body.match(/^ {2}[\w-]+/gm)?.map((name) => name.trim()) ?? [];
  const finishes = rules.filter(([, selector]) => selector?.startsWith('[data-finish='));
  expect(finishes.map(([, selector]) => selector)).toEqual(twelve.map((name) => `[data-finish='${name}']`));
  for (const [, , body] of finishes) expect(properties(body)).toEqual(properties(finishes[0]?.[2]));
  expect(rules.flatMap(([, , body]) => properties(body)).filter((name) => !name.startsWith('--dt-'))).toEqual(
    [],
  );
  expect(generated('tokens.css')).not.toContain('var(');
});

it('needs one file for a thirteenth finish, and forgets it when the file goes', async () => {
  drop('acme.tokens.json', text);
  await buildTokens(root);
  const values = (await import(path.join(root, 'generated/values.ts'))) as { finishes: string[] };
  expect(values.finishes).toEqual([...twelve, 'acme']);
  expect(generated('tokens.css')).toContain("[data-finish='acme']");
  expect(generated('finishes/acme.css')).toMatch(/data-finish='acme'[^]*'tactile'[^]*'quiet'/);

  fs.rmSync(path.join(root, 'finishes/acme.tokens.json'));
  await buildTokens(root);
  expect(generated('tokens.css')).not.toContain('acme');
  expect(fs.existsSync(path.join(root, 'generated/finishes/acme.css'))).toBe(false);
});

it('reads a finish the same however it was saved, and passes over other files', async () => {
  drop('clean.tokens.json', text);
  const edited = `\ufeff// Ours\n${text.replace(/\n\}$/, ',\n}')}`.replaceAll('\n', '\r\n');
  drop('saved.JSON', Buffer.from(edited, 'utf16le'));
  drop('._clean.tokens.json', '\0');
  drop('clean.css', 'a {}');
  await buildTokens(root);
  expect(generated('finishes/saved.css').replaceAll('saved', 'clean')).toBe(generated('finishes/clean.css'));
});

it('names every faulty file, and writes nothing', async () => {
  drop('cut.tokens.json', text.slice(0, 200));
  drop('dim.tokens.json', text.replace('"lamp-red"', '"lamp-rouge"'));
  await expect(buildTokens(root)).rejects.toThrow(
    /^tokens\/finishes\/cut\.tokens\.json: it is not valid JSON.*\ntokens\/finishes\/dim\.tokens\.json: color\.lamp-rouge/,
  );
  expect(fs.existsSync(path.join(root, 'generated'))).toBe(false);
});

it('refuses two files of one name', async () => {
  drop('olive.json', text);
  await expect(buildTokens(root)).rejects.toThrow('two files are named olive');
});
