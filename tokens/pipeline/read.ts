/** Bytes to text, and text to JSON. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import JSON5 from 'json5';
import { TokenError } from './source.ts';

export const maxFileBytes = 20 * 1024 * 1024;
const maxDepth = 64;

export function checkSize(bytes: number, file: string): void {
  if (bytes > maxFileBytes) throw new TokenError(file, ['it is larger than the limit of 20 MB']);
}

export function checkDepth(data: unknown, file: string, room = maxDepth): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (room === 0) throw new TokenError(file, [`it is nested past the limit of ${maxDepth} levels`]);
  for (const child of Object.values(data)) checkDepth(child, file, room - 1);
  return data;
}

export function readText(bytes: Uint8Array, file: string): string {
  checkSize(bytes.length, file);
  // One spelling of each accent and line end. No syntax that is read has a use for NUL.
  const text = legacyHookDecode(bytes).replaceAll('\0', '').normalize().replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new TokenError(file, ['it is empty']);
  // Tokens copied from a page or a chat come in a Markdown fence.
  return text.trimEnd().replace(/^(\s*)```\w*([^]*)```$/, '$1$2');
}

export function parseJson(text: string, file: string): unknown {
  try {
    return checkDepth(JSON5.parse(text), file);
  } catch (error) {
    if (error instanceof TokenError) throw error;
    const fault = (error as Error).message.replace(/^JSON5: (.*) at (\d+):/s, '$1 at line $2, column ');
    throw new TokenError(file, [`it is not valid JSON: ${fault}`]);
  }
}
