/** Builds the self-contained files, as small as they can be made without changing what they do. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { minify } from '@swc/core';
import { minifySync } from 'rolldown/utils';
import manifest from '../../package.json' with { type: 'json' };
import { bundleEntries, internalFolder } from './code.ts';
import { dropLastEndTags } from './end-tags.ts';
import { projectRoot, standaloneEntries } from './entries.ts';
import { innerNamesOf, platformNames } from './inner-names.ts';
import { leadingModules } from './module-order.ts';
import { shortenDeclarations } from './short-declarations.ts';
import { writeInto } from './write.ts';

const banner = `/*! Detent ${manifest.version}, MIT licence. Includes Lit, copyright Google LLC, BSD-3-Clause licence. */`;

/** A page may extend one of the kit's classes, and these protected members have been released. */
const releasedMembers = [
  'accessibleName',
  'emit',
  'formValue',
  'mirrored',
  'propertyChanged',
  'rendersAtOnce',
];

/**
 * Names that never leave the kit, but that `innerNames` keeps: the keys of its range model, signals and token
 * requests, and members whose names the platform also has.
 */
const kitInnerNames =
  'active advance colors core createRange current curved distance faults follow ghost glow high live low motion multiple onPress onRelease overshoots positionOf print read report samples scalars shapes snap speed stepped stride tap turn valueAt visible'.split(
    ' ',
  );

/** The file that a bundled module was built from. The compiler's helpers have none. */
function sourceOf(outDir: string, id: string): string | [] {
  const built = path.relative(path.resolve(outDir, internalFolder), id);
  const source = built.startsWith('..') ? id : path.join(projectRoot, built.replace(/\.js$/, '.ts'));
  return existsSync(source) ? source : [];
}

async function compress(bundle: string, innerNames: string[]): Promise<string> {
  // Unlike Rolldown's minifier, SWC's inlines what is used once, which spares it a name.
  const inlined = await minify(dropLastEndTags(bundle), {
    module: true,
    ecma: 2022,
    compress: { passes: 3, sequences: false, keep_fargs: false, comparisons: false },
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
    const { code } = await bundleEntries(outDir, [bundles], leadingModules(outDir, bundles, moduleIds));
    const sources = moduleIds.flatMap((id) => sourceOf(outDir, id));
    const inner =
      bundles === 'kit'
        ? [...innerNamesOf(sources, new Set([...platform, ...releasedMembers])), ...kitInnerNames]
        : innerNamesOf(sources, platform);
    writeInto(outDir, `${name}.js`, `${banner}\n${await compress(code, inner)}`);
  });
  await Promise.all(files);
  writeInto(
    outDir,
    'standalone/LICENSE-lit',
    readFileSync(path.join(projectRoot, 'node_modules/lit/LICENSE')),
  );
}
