import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { format } from 'oxfmt';
import ts from 'typescript';
import manifest from '../../package.json' with { type: 'json' };
import { lineWidth } from '../copy/print-value.ts';
import type { Facts } from './facts.ts';
import { readElements } from './read-elements.ts';

const storiesFolder = path.resolve(import.meta.dirname, '..');

/** The compiler drops empty lines but keeps comments, so each goes through as one of these. */
const emptyLine = '//empty-line';

/** A behaviour's file as the plain JavaScript that a snippet can hold. */
async function readBehaviour(file: string): Promise<[string, string]> {
  const source = readFileSync(path.join(storiesFolder, file), 'utf8')
    .replace(/^import type .*\n/gm, '')
    .replace(/'(?:\.\.\/)+(originals\/[^/]+)\/index\.ts'/g, "'detent/$1'")
    .trim()
    .replace(/\n(?=\r?\n)/g, `\n${emptyLine}`);
  const { outputText } = ts.transpileModule(source, {
    compilerOptions: { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext },
  });
  const script = outputText.replaceAll(emptyLine, '').replace(/^export /m, '');
  const { code } = await format('behaviour.js', script, { singleQuote: true, printWidth: lineWidth });
  return [file.replaceAll(path.sep, '/'), code.trim()];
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
