import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { buildTokens, tokensFolder } from '../pipeline/build.ts';
import { runFinish } from './command.ts';
import { parseOptions, type FinishOptions } from './options.ts';

let folder: string;
const at = (file: string) => path.join(folder, file);
const read = (file: string) => fs.readFileSync(at(file), 'utf8');
const written = () => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

/** Later flags win, so a test may replace the name or the folder. */
async function finish(source: string, ...flags: string[]) {
  return runFinish(
    parseOptions(['finish', source, '--name', 'acme', '--out', at('out'), ...flags]) as FinishOptions,
  );
}

function save(file: string, json: unknown) {
  fs.writeFileSync(at(file), JSON.stringify(json));
  return at(file);
}

const brand = { 'Our Colours': { brand: { $value: '#0A7D6C' }, primary: { $value: '#dd2222' } } };

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'detent-finish-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

it('writes the same bytes from a colour and from a token of that colour, and reports what it used', async () => {
  await finish('0a7d6c', '--accent', 'rgb(221 34 34)', '--material', 'Enamel');
  const flags = ['--token', 'brand', '--accent', 'primary', '--material', 'enamel', '--out', at('again')];
  const report = await finish(save('brand.json', brand), ...flags);
  expect(report).toMatch(
    /^Token: +Our Colours\.brand\nColour: +#0a7d6c\nMaterial: enamel\nAccent: +#dd2222\n/,
  );
  expect(report).toMatch(/Contrast: (\d+) of \1 pairs pass\n +[\d.]+:1 +ink on case-top/);
  for (const file of ['acme.css', 'acme.tokens.json'])
    expect(read(`again/${file}`)).toBe(read(`out/${file}`));
});

it('says so when it alters the colour of an accent token', async () => {
  const file = save('brand.json', { brand: '#0a7d6c', highlight: '#dd222280' });
  expect(await finish(file, '--accent', 'highlight')).toMatch(/Accent: +#dd2222\n +It is translucent/);
});

it('writes a token file that the build turns into the same rules', async () => {
  await finish('teal', '--material', 'wood', '--out', at('finishes'));
  fs.cpSync(path.join(tokensFolder, 'volumes'), at('volumes'), { recursive: true });
  expect(await buildTokens(folder)).toEqual([]);
  expect(read('finishes/acme.css')).toMatch(/^\[data-finish='acme'\] \{/);
  expect(read('generated/finishes/acme.css')).toContain(read('finishes/acme.css'));
});

it('starts from one of ours, and writes a dark twin and the formats asked for', async () => {
  const args = [
    'finish',
    '--from',
    'Walnut',
    '--name',
    'my-co',
    '--out',
    folder,
    '--dark',
    '--format',
    'android,swift',
  ];
  const report = await runFinish(parseOptions(args) as FinishOptions);
  expect(report).toContain('data-finish="my-co" data-finish-dark="my-co-dark"');
  const endings = ['.css', '.swift', '.tokens.json'];
  const names = ['my-co', 'my-co-dark'].flatMap((name) => endings.map((ending) => name + ending));
  expect(written()).toEqual([...names, 'my_co_colors.xml', 'my_co_dark_colors.xml'].sort());
});

it('reads a folder again after a finish was written into it', async () => {
  save('brand.json', { brand: { $value: '#0a7d6c' } });
  for (const _ of [1, 2])
    expect(await finish(folder, '--force', '--format', 'tokens-studio,tailwind')).toMatch(
      /^Token: +brand\n.*\nColour: +#0a7d6c/,
    );
});

it('lists candidates with the flags to pass, and writes nothing', async () => {
  await expect(finish(save('brand.json', brand))).rejects.toThrow(
    '  #0a7d6c  --token "Our Colours.brand"\n  #dd2222  --token "Our Colours.primary"',
  );
  expect(written()).toEqual(['brand.json']);
});

describe('a finish edited by hand', () => {
  async function edit(token: string, value: string) {
    await finish('navy');
    const line = new RegExp(`("${token}": \\{\\s+"\\$value": ).*`);
    fs.writeFileSync(
      at('out/acme.tokens.json'),
      read('out/acme.tokens.json').replace(line, `$1"${value}", // ours`),
    );
    return at('out/acme.tokens.json');
  }

  it('is built in place, under its own name, and left as it was typed', async () => {
    const file = await edit('matrix', 'Lime');
    await runFinish(parseOptions(['finish', file, '--out', at('out'), '--force']) as FinishOptions);
    expect(read('out/acme.css')).toContain('--dt-color-matrix: #00ff00;');
    expect(read('out/acme.tokens.json')).toContain('// ours');
  });

  it('is held to the gate, and the old stylesheet stays', async () => {
    const file = await edit('ink', 'navy');
    const before = read('out/acme.css');
    await expect(finish(file, '--force')).rejects.toThrow(`${file}: color.ink on color.case-top is 1.`);
    expect(read('out/acme.css')).toBe(before);
  });

  it('is known without its mark, and takes no material', async () => {
    await finish('navy');
    const file = save('bare.json', { ...JSON.parse(read('out/acme.tokens.json')), $extensions: undefined });
    expect(await finish(file, '--out', at('copy'))).toContain('built as it is');
    expect(read('copy/acme.css')).toBe(read('out/acme.css'));
    await expect(finish(file, '--material', 'wood')).rejects.toThrow('is a finish already');
  });
});

describe('what is on disk', () => {
  it('is replaced only with --force', async () => {
    fs.mkdirSync(at('out'));
    fs.writeFileSync(at('out/acme.css'), 'ours');
    await expect(finish('red')).rejects.toThrow('acme.css already exists. Pass --force');
    expect([read('out/acme.css'), ...fs.readdirSync(at('out'))]).toEqual(['ours', 'acme.css']);
    await finish('red', '--force');
    expect(fs.readdirSync(at('out'))).toEqual(['acme.css', 'acme.tokens.json']);
    expect(read('out/acme.css')).toContain('data-finish');
  });

  it('is never the export that the finish is made from, nor reached through a link', async () => {
    const file = save('acme.tokens.json', brand);
    await expect(finish(file, '--token', 'brand', '--out', folder, '--force')).rejects.toThrow(
      'would replace',
    );
    fs.mkdirSync(at('out'));
    fs.symlinkSync(file, at('out/acme.css'));
    await finish('red', '--force');
    expect(JSON.parse(read('acme.tokens.json'))).toEqual(brand);
  });

  it('gets no half of a finish', async () => {
    fs.mkdirSync(at('out/acme.css'), { recursive: true });
    await expect(finish('red', '--force')).rejects.toThrow('it is a folder');
    expect(fs.readdirSync(at('out'))).toEqual(['acme.css']);
  });
});

it.each([
  [['red', '--name', '../up'], 'the name "../up" must be'],
  [['red', '--name', "a'] body"], 'must be up to 64 lower-case letters'],
  [['red', '--name', 'acme-'], 'with single hyphens between them'],
  [['red', '--material', 'glass'], 'must be one of metal, plastic, wood, enamel, paper'],
  [['red', '--accent', 'loud'], 'The accent "loud" is not a CSS colour'],
  [['red', '--token', 'brand'], 'red is a colour'],
  [['red', '--from', 'teak'], '--from must be one of aluminium'],
  [['red', '--from', 'brass', '--material', 'wood'], 'does not go with --from'],
  [['red', '--format', 'pdf'], '--format must be one of tokens-studio'],
  [['red', '--out', ''], '--out is empty'],
  [['red', '--out', '--force'], '--out needs a folder'],
  [['red', '--accent'], 'Put a colour in quotes'],
  [['red', '--colour'], "Unknown option '--colour'"],
  [['rgb(1', '2', '3)'], 'Put anything with a space in quotes'],
  [['missing.json'], 'neither a file that exists nor a CSS colour'],
  [['var(--brand)'], 'depends on the page'],
  [['#12345'], '"#12345" is not a CSS colour'],
  [[''], 'Put a colour in quotes'],
])('refuses %j and writes nothing', async ([source = '', ...flags], message) => {
  await expect(finish(source, ...flags)).rejects.toThrow(message);
  expect(written()).toEqual([]);
});

it('exits non-zero with a message, no stack trace and no control characters', () => {
  const file = save('brand.json', { brand: { $value: '{gone\u001b[2J}' } });
  const args = [path.join(import.meta.dirname, 'cli.ts'), 'finish', file, '--name', 'acme'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toBe(
    `${file}: brand cannot be used: broken alias: brand -> gone\ufffd[2J, which does not exist. If that is in another file, give the folder that holds both.\n`,
  );
});
