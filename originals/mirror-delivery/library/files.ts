import { checkSize } from '../engine/level-text.ts';

/** Resolves with `undefined` if the picker is closed. */
export function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.json,.txt,application/json,text/plain',
  });
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve(input.files?.[0]));
    input.click();
  });
}

export async function readText(file: Blob): Promise<string> {
  checkSize(file.size);
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error ?? new Error('The file could not be read')));
    reader.readAsText(file);
  });
}

export function saveFile(name: string, json: string): void {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'level';
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(json)}`;
  Object.assign(document.createElement('a'), { href, download: `${stem.toLowerCase()}.json` }).click();
}
