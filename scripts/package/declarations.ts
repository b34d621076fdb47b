/** Writes a `.d.ts` file beside each built module. */
import { execFile } from 'node:child_process';
import { globSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { entryText, internalFolder } from './code.ts';
import { moduleEntries, projectRoot, standaloneEntries } from './entries.ts';
import { specifierFor, writeInto } from './write.ts';

async function emit(outDir: string): Promise<void> {
  const config = {
    extends: path.join(projectRoot, 'tsconfig.json'),
    compilerOptions: {
      rootDir: projectRoot,
      outDir: internalFolder,
      types: [],
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      // `npm run typecheck` does that.
      noCheck: true,
    },
    include: [],
    files: moduleEntries().map(({ source }) => path.join(projectRoot, source)),
  };
  const configFile = path.join(outDir, 'tsconfig.json');
  const compiler = path.join(projectRoot, 'node_modules/@typescript/native/bin/tsc');
  writeInto(outDir, 'tsconfig.json', JSON.stringify(config));
  try {
    await promisify(execFile)(process.execPath, [compiler, '--project', configFile]);
  } catch (error) {
    throw new Error(`Could not write the types.\n${(error as { stdout?: string }).stdout}`, { cause: error });
  } finally {
    rmSync(configFile);
  }
}

export async function buildDeclarations(outDir: string): Promise<void> {
  await emit(outDir);
  for (const file of globSync(`${internalFolder}/**/*.d.ts`, { cwd: outDir })) {
    const text = readFileSync(path.join(outDir, file), 'utf8');
    writeInto(outDir, file, text.replace(/(['"]\.\.?\/[^'"]+)\.ts(?=['"])/g, '$1.js'));
  }
  for (const entry of moduleEntries()) writeInto(outDir, `${entry.name}.d.ts`, entryText(entry));
  for (const { name, bundles } of standaloneEntries()) {
    writeInto(outDir, `${name}.d.ts`, `export * from '${specifierFor(name, `${bundles}.js`)}';\n`);
  }
  // TypeScript 6 checks that even an import made for its effect resolves.
  writeInto(outDir, 'stylesheet.d.ts', 'export {};\n');
}
