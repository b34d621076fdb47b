import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFinish, compileScale, compileVolume, type Layer } from './compile.ts';
import { finishRule, motionRules, rule, volumeRule } from './css.ts';
import { checkSize, parseJson, readText } from './read.ts';
import { TokenError, tokenFileEnding, type TokenFile } from './source.ts';
import { sourcesModule, valuesModule, variablesModule } from './typescript.ts';

export const tokensFolder = path.resolve(import.meta.dirname, '..');

const fontPackage = '@fontsource/barlow-semi-condensed';
const fontSubsets = ['latin-ext', 'latin'];
const fontFile = (subset: string): string => `barlow-semi-condensed-${subset}-600-normal.woff2`;

function readFontPackage(file: string): Buffer {
  const manifest = createRequire(import.meta.url).resolve(`${fontPackage}/package.json`);
  return fs.readFileSync(path.join(path.dirname(manifest), file));
}

function fontFaces(folder: string): string[] {
  const ranges = JSON.parse(readFontPackage('unicode.json').toString()) as Record<string, string>;
  return fontSubsets.map(
    (subset) => `@font-face {
  font-family: 'Barlow Semi Condensed';
  font-weight: 600;
  font-display: swap;
  src: url('${folder}/${fontFile(subset)}') format('woff2');
  unicode-range: ${ranges[subset]};
}\n`,
  );
}

function readTokenFile(root: string, folder: string, entry: string): TokenFile {
  const file = `tokens/${folder}/${entry}`;
  const location = path.join(root, folder, entry);
  checkSize(fs.statSync(location).size, file);
  return {
    name: entry.replace(tokenFileEnding, ''),
    file,
    json: parseJson(readText(fs.readFileSync(location), file), file),
  };
}

async function compileFolder(
  root: string,
  folder: string,
  compile: (source: TokenFile) => Promise<Layer>,
): Promise<[Layer, ...Layer[]]> {
  const entries = fs
    .readdirSync(path.join(root, folder))
    .filter((entry) => !entry.startsWith('.') && tokenFileEnding.test(entry));
  const results = await Promise.allSettled(
    entries.sort().map(async (entry) => compile(readTokenFile(root, folder, entry))),
  );
  const faults = results.flatMap((result) =>
    result.status === 'rejected' ? (result.reason as Error).message : [],
  );
  if (faults.length > 0) throw new Error(faults.join('\n'));

  const layers = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const twice = layers.find(({ name }, index) => layers.findIndex((other) => other.name === name) !== index);
  if (twice) throw new TokenError(`tokens/${folder}`, [`two files are named ${twice.name}`]);
  const [first, ...rest] = layers.sort((a, b) => a.order - b.order);
  if (!first) throw new TokenError(`tokens/${folder}`, ['it holds no token file']);
  return [first, ...rest];
}

/** Leaves unchanged files alone, so that a dev server reloads only what moved. */
function writeFolder(folder: string, files: Map<string, string | Buffer>): void {
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    if (fs.existsSync(file) && fs.readFileSync(file).equals(Buffer.from(content))) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  for (const entry of fs.readdirSync(path.join(folder, 'finishes'))) {
    if (!files.has(`finishes/${entry}`)) fs.rmSync(path.join(folder, 'finishes', entry));
  }
}

export async function compileLayers(
  root = tokensFolder,
): Promise<[finishes: [Layer, ...Layer[]], volumes: [Layer, ...Layer[]], scale: Layer]> {
  return [
    await compileFolder(root, 'finishes', compileFinish),
    await compileFolder(root, 'volumes', compileVolume),
    await compileScale(),
  ];
}

/** Builds `generated/` from the finishes and volumes under `root`, and returns any warnings. */
export async function buildTokens(root = tokensFolder): Promise<string[]> {
  const [finishes, volumes, scale] = await compileLayers(root);
  const defaults = { ...scale.values, ...finishes[0].values, ...volumes[0].values };

  const sheet = (fonts: string, rootValues: Layer['values'], included: Layer[]): string =>
    [
      ...fontFaces(fonts),
      rule(':where(:root)', rootValues),
      ...included.map(finishRule),
      ...volumes.map(volumeRule),
      ...motionRules,
    ].join('\n');
  const files = new Map<string, string | Buffer>([
    ['tokens.css', sheet('./fonts', defaults, finishes)],
    ['values.ts', valuesModule(finishes, volumes, scale)],
    ['sources.ts', sourcesModule(finishes)],
    ['variables.ts', variablesModule(defaults)],
    ['fonts/LICENSE', readFontPackage('LICENSE')],
  ]);
  for (const finish of finishes) {
    files.set(
      `finishes/${finish.name}.css`,
      sheet('../fonts', { ...scale.values, ...volumes[0].values }, [finish]),
    );
  }
  for (const subset of fontSubsets)
    files.set(`fonts/${fontFile(subset)}`, readFontPackage(`files/${fontFile(subset)}`));

  writeFolder(path.join(root, 'generated'), files);
  return [...finishes, ...volumes].flatMap(({ warnings }) => warnings);
}
