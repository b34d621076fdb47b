import { buildTokens, compileLayers } from '../../tokens/pipeline/build.ts';
import { packageFiles } from '../../tokens/pipeline/package-files.ts';
import { buildCommand, buildModules } from './code.ts';
import { buildDeclarations } from './declarations.ts';
import { buildEditorData } from './editor-data.ts';
import { buildFrameworkTypes } from './framework-types.ts';
import { readManifest } from './manifest.ts';
import { buildReactComponents } from './react-components.ts';
import { buildStandalone } from './standalone.ts';
import { buildStylesheets } from './stylesheets.ts';
import { writeInto } from './write.ts';

/** Builds what a browser loads: the modules, the standalone files, the stylesheets and the font. */
export async function buildBrowserFiles(outDir: string): Promise<void> {
  for (const warning of await buildTokens()) console.warn(warning);
  await buildModules(outDir);
  await buildStandalone(outDir);
  await buildStylesheets(outDir);
}

/** Builds all of `dist/` into `outDir`, which should be empty. */
export async function buildPackage(outDir: string): Promise<void> {
  await buildBrowserFiles(outDir);
  await buildCommand(outDir);
  for (const [name, text] of await packageFiles(...(await compileLayers())))
    writeInto(outDir, `tokens/${name}`, text);
  await buildDeclarations(outDir);
  const manifest = readManifest();
  buildFrameworkTypes(outDir, manifest);
  buildReactComponents(outDir, manifest);
  await buildEditorData(outDir, manifest);
  // Not imported at the top, since these read the tokens that this same build generates.
  const { llmsFiles } = await import('../llms/index.ts');
  const { buildPreviewParts } = await import('./preview-parts.ts');
  await buildPreviewParts(outDir);
  for (const [file, text] of Object.entries(await llmsFiles())) writeInto(outDir, file, text);
}
