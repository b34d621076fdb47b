/** The order of the modules in a standalone file. Gzip looks back only 32 kB, so like modules pack smaller side by side. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { internalFolder } from './code.ts';

/** `npm run order` tries to improve it. The kit is the one file that is long enough, and mixed enough, to repay a search. */
export const kitOrderFile = path.join(import.meta.dirname, 'kit-order.txt');

const neighbourhoods = [
  /styles[/.]|variables/,
  /canvas-fit|token-reader|parts\/(matrix|scope)/,
  /kit\/model\/|notes|glyphs|cells|outlines|directions|axis|scale\./,
  /parts\/(digits|meter|bar|lamp|lcd|vfd|grille|tray|panel)/,
  /kit\/(base|controllers|directives)\//,
  /kit\//,
  /handheld\/(layout|case)\//,
  /handheld\//,
  /shared\/screen\//,
  /engine\//,
  /screen\//,
];

export function nameOf(outDir: string, id: string): string {
  return path.relative(path.resolve(outDir, internalFolder), id).replaceAll(path.sep, '/');
}

/** The modules that lead the bundle, in order. The bundler still puts each after those that it imports. */
export function leadingModules(outDir: string, entry: string, moduleIds: string[]): string[] {
  const where = (isWanted: (name: string) => boolean): string[] =>
    moduleIds.filter((id) => isWanted(nameOf(outDir, id)));
  const listed = entry === 'kit' ? readFileSync(kitOrderFile, 'utf8').trim().split(/\s+/) : [];
  const ordered = [
    ...where((name) => name.includes('node_modules')),
    ...listed.flatMap((wanted) => where((name) => name === wanted)),
    ...neighbourhoods.flatMap((pattern) => where((name) => pattern.test(name))),
  ];
  return [...new Set(ordered)];
}
