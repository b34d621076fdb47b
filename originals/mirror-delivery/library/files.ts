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

/** Reads UTF-8, and what Windows programs write instead: UTF-16 with a byte-order mark, or Windows-1252. */
export async function readText(file: Blob): Promise<string> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes.subarray(0, 2).join();
  const encoding = mark === '255,254' ? 'utf-16le' : mark === '254,255' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function saveFile(name: string, json: string): void {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'level';
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(json)}`;
  Object.assign(document.createElement('a'), { href, download: `${stem.toLowerCase()}.json` }).click();
}
