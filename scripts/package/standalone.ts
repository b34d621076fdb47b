/** Builds the self-contained files, as small as they can be made without changing what they do. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { minify } from '@swc/core';
import { minifySync } from 'rolldown/utils';
import manifest from '../../package.json' with { type: 'json' };
import { bundleEntries, internalFolder } from './code.ts';
import { projectRoot, standaloneEntries } from './entries.ts';
import { innerNamesOf, platformNames } from './inner-names.ts';
import { shortenDeclarations } from './short-declarations.ts';
import { writeInto } from './write.ts';

const banner = `/*! Detent ${manifest.version}, MIT licence. Includes Lit, copyright Google LLC, BSD-3-Clause licence. */`;

/** Gzip looks back only 32 kB, so modules that use the same words pack about 1.5 kB smaller side by side. */
const neighbourhoods = [
  /node_modules/,
  /styles[/.]|variables/,
  /canvas-fit|token-reader|in-view|parts\/(matrix|scope)/,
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

/** The file that a bundled module was built from. The compiler's helpers have none. */
function sourceOf(outDir: string, id: string): string | [] {
  const built = path.relative(path.resolve(outDir, internalFolder), id);
  const source = built.startsWith('..') ? id : path.join(projectRoot, built.replace(/\.js$/, '.ts'));
  return existsSync(source) ? source : [];
}

async function compress(bundle: string, innerNames: string[]): Promise<string> {
  // Unlike Rolldown's minifier, SWC's inlines what is used once, which spares it a name.
  const inlined = await minify(bundle, {
    module: true,
    ecma: 2022,
    compress: { passes: 3, sequences: false },
  });
  const { code, errors } = minifySync('bundle.js', shortenDeclarations(inlined.code), {
    module: true,
    compress: { target: 'es2022' },
    mangleProps: { include: new RegExp(`^(${innerNames.join('|')})$`) },
  });
  if (errors[0]) throw new SyntaxError(errors[0].message);
  return code;
}

/** The modules must be built first. */
export async function buildStandalone(outDir: string): Promise<void> {
  const platform = platformNames();
  const files = standaloneEntries().map(async ({ name, bundles }) => {
    const { moduleIds } = await bundleEntries(outDir, [bundles]);
    const ordered = neighbourhoods.flatMap((pattern) =>
      moduleIds.filter((id) => pattern.test(path.relative(outDir, id).replaceAll(path.sep, '/'))),
    );
    const { code } = await bundleEntries(outDir, [bundles], ordered);
    // The kit exports its classes, and a page that extends one needs its protected members.
    const sources = bundles === 'kit' ? [] : moduleIds.flatMap((id) => sourceOf(outDir, id));
    writeInto(outDir, `${name}.js`, `${banner}\n${await compress(code, innerNamesOf(sources, platform))}`);
  });
  await Promise.all(files);
  writeInto(
    outDir,
    'standalone/LICENSE-lit',
    readFileSync(path.join(projectRoot, 'node_modules/lit/LICENSE')),
  );
}
