/** Builds the package's JavaScript: the modules and the command. */
import { chmodSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build, type InputOptions, type OutputChunk } from 'rolldown';
import manifest from '../../package.json' with { type: 'json' };
import { classFields } from './class-fields.ts';
import { dropCssTag } from './css-tag.ts';
import { moduleEntries, projectRoot, type Entry } from './entries.ts';
import { privateProperties } from './private-properties.ts';
import { staticProperties } from './properties.ts';
import { shortDeclarations } from './short-declarations.ts';
import { shrinkSprites, shrinkTemplates } from './templates.ts';
import { specifierFor, writeInto } from './write.ts';

/** Holds one module for each source file. The package's `exports` do not reach it. */
export const internalFolder = 'internal';

const common: InputOptions = {
  cwd: projectRoot,
  transform: { target: 'es2022' },
  experimental: { attachDebugInfo: 'none' },
  checks: { pluginTimings: false },
  // An import that cannot be resolved is only a warning, and would ship broken.
  onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
};

function isPackage(names: string[]): (id: string) => boolean {
  return (id) => names.some((name) => id === name || id.startsWith(`${name}/`));
}

/** The text of an entry's `.js` file, and of its `.d.ts`. */
export function entryText({ name, source }: Entry): string {
  return `export * from '${specifierFor(name, `${internalFolder}/${source.replace(/\.ts$/, '.js')}`)}';\n`;
}

export async function buildModules(outDir: string): Promise<void> {
  const entries = moduleEntries();
  await build({
    ...common,
    input: entries.map(({ source }) => source),
    external: isPackage(Object.keys(manifest.dependencies)),
    plugins: [
      shrinkSprites(),
      shrinkTemplates(),
      dropCssTag(),
      privateProperties(),
      staticProperties(),
      classFields(),
      shortDeclarations(),
    ],
    output: {
      dir: path.join(outDir, internalFolder),
      preserveModules: true,
      preserveModulesRoot: projectRoot,
      virtualDirname: 'helpers',
      // The compiler's helpers would otherwise be filed under its name and version.
      entryFileNames: ({ name }) => `${name.replace(/^helpers\/.*\//, 'helpers/')}.js`,
      comments: { jsdoc: false },
    },
  });
  for (const entry of entries) writeInto(outDir, `${entry.name}.js`, entryText(entry));
  // This lets a bundler leave out the screens and helpers of `detent/game` that a game does not use.
  const pure = {
    type: 'module',
    sideEffects: ['./screen/pixel-panel.js', './screen/vectors/vector-panel.js'],
  };
  writeInto(outDir, `${internalFolder}/originals/shared/package.json`, JSON.stringify(pure));
}

/** Bundles built entries with Lit and minifies them, as a user's bundler would. The `first` files lead. */
export async function bundleEntries(
  outDir: string,
  names: string[],
  first: string[] = [],
): Promise<OutputChunk> {
  const input = '\0entries';
  const code = names.map((name) => `export * from ${JSON.stringify(path.resolve(outDir, `${name}.js`))};`);
  code.unshift(...first.map((file) => `import ${JSON.stringify(file)};`));
  const { output } = await build({
    ...common,
    input,
    platform: 'browser',
    // That check is for a game's author. The definitions that are bundled here have passed it in the tests.
    treeshake: { manualPureFunctions: ['checkDefinition'] },
    resolve: { modules: ['node_modules', path.join(projectRoot, 'node_modules')] },
    plugins: [
      {
        name: 'detent:entries',
        resolveId: (id) => (id === input ? id : undefined),
        load: (id) => (id === input ? code.join('\n') : undefined),
      },
    ],
    write: false,
    output: { minify: true, codeSplitting: false, comments: false },
  });
  return output[0];
}

/** What needs the optional peers stays a chunk of its own, so that the command starts without them. */
export async function buildCommand(outDir: string): Promise<void> {
  const dir = path.join(outDir, 'bin');
  const { output } = await build({
    ...common,
    input: { detent: 'tokens/maker/cli.ts' },
    platform: 'node',
    transform: { target: 'node20' },
    external: isPackage(Object.keys(manifest.peerDependencies)),
    output: { dir, chunkFileNames: '[name].js' },
  });
  // The command carries its parsers within it, so that the released peers are still all that it needs.
  const bundled = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  const folders = new Set(
    bundled.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
  );
  const licences = [...folders]
    .sort()
    .flatMap((folder) =>
      globSync('[Ll][Ii][Cc][Ee][Nn]*', { cwd: folder }).map(
        (file) =>
          `${folder.replace(/^.*node_modules./, '')}\n\n${readFileSync(path.join(folder, file), 'utf8')}`,
      ),
    );
  writeInto(outDir, 'bin/LICENSES', licences.join('\n\n'));
  chmodSync(path.join(dir, 'detent.js'), 0o755);
}
