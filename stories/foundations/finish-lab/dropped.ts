/** Files and folders that a visitor drops or picks, as a store that the maker can read. Nothing leaves the page. */
import { normalize } from 'pathe';
import type { Source } from '../../../tokens/maker/import/model.ts';
import { openFile, openFolder } from '../../../tokens/maker/import/open.ts';
import { checkEntries, skipped, type FileStore } from '../../../tokens/maker/import/store.ts';
import { checkSize } from '../../../tokens/pipeline/read.ts';

/** By path. */
export type Files = Map<string, File>;

export function pickedFiles(list: Iterable<File>): Files {
  return new Map([...list].map((file) => [file.webkitRelativePath || file.name, file]));
}

export async function droppedFiles({ items, files: loose }: DataTransfer): Promise<Files> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(loose);
  const files: Files = new Map();
  for (const entry of entries) {
    if (entry.isFile) {
      files.set(
        entry.fullPath.slice(1),
        await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
      );
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder gives its entries a batch at a time.
    for (
      let batch;
      (batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))).length > 0;
    ) {
      entries.push(
        ...batch.filter(({ name, isDirectory }) => !skipped.test(isDirectory ? `${name}/` : name)),
      );
      checkEntries(entries.length, entries[0]?.name ?? '');
    }
  }
  return files;
}

function storeOf(files: Files): FileStore {
  return {
    list(folder) {
      const start = folder === '.' ? '' : `${folder}/`;
      const inside = [...files.keys()].filter((path) => path.startsWith(start));
      return inside.map((path) => path.slice(start.length)).filter((path) => !skipped.test(path));
    },
    size: (path) => files.get(normalize(path))?.size,
    async read(path) {
      const file = files.get(normalize(path)) ?? new Blob();
      checkSize(file.size, path);
      return new Uint8Array(await file.arrayBuffer());
    },
  };
}

/** `path` is what the command would be given. */
export async function openFiles(files: Files): Promise<{ path: string; source: Source }> {
  const [first = '.', second] = new Set([...files.keys()].map((path) => path.split('/')[0]));
  const path = second ? '.' : first;
  return { path, source: await (files.has(path) ? openFile : openFolder)(storeOf(files), path) };
}
