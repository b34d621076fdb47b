/** Files and folders that a visitor drops or picks, as a store that the maker can read. Nothing leaves the page. */
import { normalize } from 'pathe';
import { openFile, openFolder, type OpenSource } from '../../../tokens/maker/import/open.ts';
import { checkEntries, isSkipped, type FileStore } from '../../../tokens/maker/import/store.ts';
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
      entries.push(...batch.filter(({ name, isDirectory }) => !isSkipped({ name, isFolder: isDirectory })));
      checkEntries(entries.length, entries[0]?.name ?? '');
    }
  }
  return files;
}

function storeOf(files: Files): FileStore {
  return {
    entries(folder) {
      const start = folder === '.' ? '' : `${folder}/`;
      const inside = [...files.keys()].filter((path) => path.startsWith(start));
      const steps = inside.map((path) => path.slice(start.length).split('/'));
      return [
        ...new Map(
          steps.map(([name = '', below]) => [name, { name, isFolder: below !== undefined }]),
        ).values(),
      ];
    },
    size: (path) => files.get(normalize(path))?.size,
    async read(path) {
      const file = files.get(normalize(path)) ?? new Blob();
      checkSize(file.size, path);
      return new Uint8Array(await file.arrayBuffer());
    },
    // A page sees only what it was given.
    around: () => [],
  };
}

/** `path` is what the command would be given. */
export async function openFiles(files: Files): Promise<{ path: string; source: OpenSource }> {
  const store = storeOf(files);
  const [first, second] = store.entries('.');
  const path = first && !second ? first.name : '.';
  return { path, source: await (first?.isFolder === false && !second ? openFile : openFolder)(store, path) };
}
