/** From one file on disk to the set that it belongs to. */
import os from 'node:os';
import { sum } from 'd3-array';
import { partition } from 'es-toolkit';
import { basename, dirname, join, normalize, relative, resolve } from 'pathe';
import { disk, statOf } from '../disk.ts';
import { chooseColor, type Chosen, type Request } from './choose.ts';
import { cssEnding } from './document.ts';
import { priorities, type Source, type Theme, type Token } from './model.ts';
import { isIndex, openFile, openTree } from './open.ts';
import { outcomesOf } from './resolve.ts';
import { listFiles } from './store.ts';
import { indexOf } from './themes.ts';

/** Up to four folders, nearest first, within one project. A folder that everything shares is no set. */
function foldersFrom(folder: string, room = 4): string[] {
  const whole = resolve(folder);
  const isShared = [os.homedir(), os.tmpdir(), dirname(whole)].map(normalize).includes(whole);
  if (room === 0 || isShared || basename(whole) === 'node_modules') return [];
  const isProject = ['package.json', '.git'].some((mark) => statOf(join(folder, mark)));
  return [folder, ...(isProject ? [] : foldersFrom(join(folder, '..'), room - 1))];
}

/** The set without the rivals of the themes that use the file. Nothing if the file is not in it. */
async function focusedOn(file: string, open: () => Promise<Source>): Promise<Source | undefined> {
  // Another set's faults are no concern of this file.
  const source = await open().catch(() => undefined);
  const [own, others] = partition(source?.tokens ?? [], (token) => relative(token.file ?? '', file) === '');
  if (!source || own.length === 0) return undefined;
  const uses = ({ sets }: Theme, { set }: Token): boolean =>
    sets.has(set) && sets.get(set) !== priorities.source;
  const using = source.themes.filter((theme) => own.some((token) => !token.mode && uses(theme, token)));
  const [themes, rivals] = partition(
    source.themes,
    (theme) => using.includes(theme) || !using.some(({ group }) => group === theme.group),
  );
  const isIn = (list: Theme[], { set }: Token): boolean => list.some(({ sets }) => sets.has(set));
  const tokens = themes.length > 0 ? source.tokens : [...others, ...own];
  return { ...source, themes, tokens: tokens.filter((token) => isIn(themes, token) || !isIn(rivals, token)) };
}

/** A set that lists the file, or else the nearest folder that mends the most of its aliases. */
async function findSet(alone: Source): Promise<Source> {
  const { name: file } = alone;
  const folders = statOf(file)?.isFile() ? foldersFrom(dirname(file)) : [];
  for (const index of folders.flatMap((folder) => disk.list(folder, 0).map((name) => join(folder, name)))) {
    const set = isIndex(index) && (await focusedOn(file, () => openFile(disk, index)));
    if (set) return set;
  }
  const brokenAliases = (source: Source): number => {
    const index = indexOf(source);
    const outcomes = alone.tokens.slice(0, 1000).map(({ path }) => outcomesOf(index, path, []));
    return sum(outcomes, (list) => Number(list.every(({ fault }) => fault?.startsWith('broken alias'))));
  };
  const isAlike = (other: string): boolean => cssEnding.test(other) === cssEnding.test(file);
  let best = alone;
  for (const folder of folders) {
    const broken = brokenAliases(best);
    if (broken === 0) break;
    const set = await focusedOn(file, async () =>
      openTree(disk, folder, listFiles(disk, folder).filter(isAlike)),
    );
    // What cannot be read here, or is too large, is also in every folder above.
    if (!set) break;
    if (brokenAliases(set) < broken) best = set;
  }
  return best;
}

/** A file that gives a colour by itself is read by itself. Any other is read with its set. */
export async function chooseFrom(source: Source, request: Request): Promise<Chosen> {
  try {
    return chooseColor(source, request);
  } catch {
    return chooseColor(await findSet(source), request);
  }
}
