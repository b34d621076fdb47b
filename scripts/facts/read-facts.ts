import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { format } from 'oxfmt';
import ts from 'typescript';
import manifest from '../../package.json' with { type: 'json' };
import { lineWidth } from '../../stories/copy/print-value.ts';
import type { Facts, Script } from '../../stories/facts/facts.ts';
import { readElements } from './read-elements.ts';

const storiesFolder = path.resolve(import.meta.dirname, '../../stories');

/** The compiler drops empty lines but keeps comments, so each goes through as one of these. */
const emptyLine = '//empty-line';

async function formatted(name: string, source: string): Promise<string> {
  const unexported = source.replace(/^export /m, '');
  return (await format(name, unexported, { singleQuote: true, printWidth: lineWidth })).code.trim();
}

function withoutTypes(source: string): string {
  const marked = source
    .replace(/^import type .*\n/gm, '')
    .trim()
    .replace(/\n(?=\r?\n)/g, `\n${emptyLine}`);
  const { outputText } = ts.transpileModule(marked, {
    compilerOptions: { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext },
  });
  return outputText.replaceAll(emptyLine, '');
}

/** A behaviour's file as a snippet can hold it, importing from the package. */
async function readBehaviour(file: string): Promise<[string, Script]> {
  const source = readFileSync(path.join(storiesFolder, file), 'utf8').replace(
    /'(?:\.\.\/)+(kit|originals\/[^/]+)\/index\.ts'/g,
    "'detent/$1'",
  );
  const [, name, result] = /^export function (\w+)\(.*?\): (.+) \{$/m.exec(source) ?? [];
  if (!name) throw new Error(`stories/${file} does not export a function.`);
  const script = {
    name,
    javascript: await formatted('behaviour.js', withoutTypes(source)),
    typescript: await formatted('behaviour.ts', source),
    stops: result !== 'void',
  };
  return [file.replaceAll(path.sep, '/'), script];
}

export async function readFacts(): Promise<Facts> {
  const behaviours = globSync('**/*.behaviour.ts', { cwd: storiesFolder }).sort();
  return {
    version: manifest.version,
    licence: manifest.license,
    elements: readElements(),
    behaviours: Object.fromEntries(await Promise.all(behaviours.map(readBehaviour))),
  };
}
