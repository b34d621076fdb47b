/** What each import adds to a page, minified and gzipped with Lit included, and what it may add. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { originals } from '../../originals/list.ts';
import { bundleEntries } from './code.ts';

export interface Size {
  /** What is imported. */
  name: string;
  bytes: number;
  /** In bytes; absent for what is only reported. */
  budget?: number;
}

const kB = 1000;
const partBudgets = [
  { parts: ['key'], budget: 12 * kB },
  { parts: ['key', 'switch', 'fader', 'panel'], budget: 20 * kB },
  ...['selector', 'tabs', 'meter', 'pad', 'keyboard', 'scope', 'dpad'].map((part) => ({
    parts: [part],
    budget: 15 * kB,
  })),
];
const gameBudgets: Record<string, number> = {
  snake: 42 * kB,
  tamp: 75 * kB,
  rim: 75 * kB,
  zap: 72 * kB,
  'mirror-delivery': 88 * kB,
};
const defaultGameBudget = 75 * kB;

function gzippedSize(content: string | Buffer): number {
  return gzipSync(content, { level: 9 }).length;
}

/** Measures the files that `buildBrowserFiles` left in `outDir`. */
export async function measureSizes(outDir: string): Promise<Size[]> {
  const file = (name: string, budget?: number): Size => ({
    name,
    bytes: gzippedSize(readFileSync(path.join(outDir, name))),
    budget,
  });
  const bundles = partBudgets.map(async ({ parts, budget }) => {
    const names = parts.map((part) => `kit/${part}`);
    const { code } = await bundleEntries(outDir, names);
    return { name: names.join(' + '), bytes: gzippedSize(code), budget };
  });
  return [
    ...(await Promise.all(bundles)),
    file('standalone/kit.js', 42 * kB),
    ...originals.map((game) => file(`standalone/${game}.js`, gameBudgets[game] ?? defaultGameBudget)),
    file('native.css', 5 * kB),
    file('tokens.css'),
    file('finishes/walnut.css'),
  ];
}
