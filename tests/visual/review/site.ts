/** Builds the Storybook of an exported tree, and says what is in it. */
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { storybookCommand } from '../../../scripts/storybook-command.ts';

export interface Story {
  id: string;
  /** Such as `Kit/Key/Primary`. */
  title: string;
  tags: string[];
  /** From the project's root. */
  file: string;
}

export interface Catalogue {
  stories: Story[];
  finishes: string[];
  volumes: string[];
  /** The build's module graph: what each file imports. */
  imports: Record<string, string[]>;
}

interface IndexEntry {
  id: string;
  type: string;
  title: string;
  name: string;
  importPath: string;
  tags?: string[];
}

const fileOf = (moduleName: string): string => moduleName.replace(/^\.\/|\?.*$/g, '');

/** The stories in a Storybook's `index.json`, without docs pages and prose guides. */
export function readStories(indexFile: string): Story[] {
  const { entries } = JSON.parse(fs.readFileSync(indexFile, 'utf8')) as {
    entries: Record<string, IndexEntry>;
  };
  return Object.values(entries)
    .filter(({ type, importPath }) => type === 'story' && !importPath.endsWith('.md'))
    .map(({ id, title, name, importPath, tags = [] }) => ({
      id,
      title: `${title}/${name}`,
      tags,
      file: fileOf(importPath),
    }));
}

/** The stats list each module with those that import it. */
function readImports(statsFile: string): Catalogue['imports'] {
  const { modules } = JSON.parse(fs.readFileSync(statsFile, 'utf8')) as {
    modules: { name: string; reasons?: { moduleName: string }[] }[];
  };
  const imports: Catalogue['imports'] = {};
  for (const { name, reasons = [] } of modules) {
    for (const { moduleName } of reasons) (imports[fileOf(moduleName)] ??= []).push(fileOf(name));
  }
  return imports;
}

function readLockfile(tree: string): string {
  const lockfile = path.join(tree, 'package-lock.json');
  return fs.existsSync(lockfile) ? fs.readFileSync(lockfile, 'utf8') : '';
}

export interface BuildRequest {
  /** What to call the tree in an error. */
  name: string;
  tree: string;
  site: string;
  /** Lends its dependencies to a tree with the same lockfile. */
  project: string;
  signal: AbortSignal;
}

export async function buildSite({ name, tree, site, project, signal }: BuildRequest): Promise<Catalogue> {
  const run = async (command: string, ...args: string[]): Promise<void> => {
    const env = { ...process.env, CACHE_DIR: path.join(tree, '.cache'), NO_COLOR: '1' };
    const shell = command === 'npm' && process.platform === 'win32';
    try {
      await promisify(execFile)(command, args, { cwd: tree, env, shell, signal, maxBuffer: 2 ** 26 });
    } catch (error) {
      const { stdout = '', stderr = '' } = error as Record<string, string | undefined>;
      throw new Error(
        `The Storybook of ${name} did not build:\n${`${stdout}${stderr}`.trim().split('\n').slice(-25).join('\n')}`,
      );
    }
  };
  if (!fs.existsSync(path.join(tree, '.storybook')))
    throw new Error(`${name} has no Storybook. Choose a later commit with --base.`);

  if (readLockfile(tree) === readLockfile(project)) {
    fs.symlinkSync(path.join(project, 'node_modules'), path.join(tree, 'node_modules'), 'junction');
  } else {
    await run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit');
  }
  await run(process.execPath, 'scripts/build-tokens.ts');
  await run(
    process.execPath,
    storybookCommand(tree),
    'build',
    '--output-dir',
    site,
    '--disable-telemetry',
    '--stats-json',
    '--quiet',
  );

  const tokens = pathToFileURL(path.join(tree, 'tokens/index.ts')).href;
  const { finishes, volumes } = (await import(tokens)) as Omit<Catalogue, 'stories'>;
  const imports = readImports(path.join(site, 'preview-stats.json'));
  return { stories: readStories(path.join(site, 'index.json')), finishes, volumes, imports };
}
