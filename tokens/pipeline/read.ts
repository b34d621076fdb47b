/** Bytes to JSON, the same however an editor or an exporter saved them. */
import JSON5 from 'json5';
import { TokenError } from './source.ts';

export const maxFileBytes = 20 * 1024 * 1024;
const maxDepth = 64;

export function checkSize(bytes: number, file: string): void {
  if (bytes > maxFileBytes) throw new TokenError(file, ['it is larger than the limit of 20 MB']);
}

/** JSON starts with an ASCII character, so UTF-16 shows by its zero byte even with no byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Tokens copied from a page or a chat come in a Markdown fence. Its lines stay, so that line numbers hold. */
function withoutFence(text: string): string {
  const fenced = text.trimEnd();
  return fenced.endsWith('```') ? fenced.slice(0, -3).replace(/^(\s*)```\w*/, '$1') : text;
}

/** Where the string or comment that starts at `start` ends. For anything else, that is `start`. */
function skipText(text: string, start: number): number {
  const [first, second] = [text[start], text[start + 1]];
  let at = start;
  if (first === '"' || first === "'") {
    for (at++; at < text.length && text[at] !== first; at++) if (text[at] === '\\') at++;
  } else if (first === '/' && second === '/') {
    while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++;
  } else if (first === '/' && second === '*') {
    const end = text.indexOf('*/', start + 2);
    at = end === -1 ? text.length : end + 1;
  }
  return at;
}

/** The text without its comments and trailing commas. Throws if it is nested too deeply. */
function strictJson(text: string, file: string): string {
  const cuts: [from: number, to: number][] = [];
  let depth = 0;
  let comma: [from: number, to: number] | undefined;
  let isAfterValue = false;
  for (let at = 0; at < text.length; at++) {
    const letter = text.charAt(at);
    if (letter <= ' ') continue;
    const start = at;
    at = skipText(text, at);
    if (letter === '/' && at > start) {
      cuts.push([start, at + 1]);
      continue;
    }
    const opens = letter === '{' || letter === '[';
    const closes = letter === '}' || letter === ']';
    depth += Number(opens) - Number(closes);
    if (depth > maxDepth) throw new TokenError(file, [`it is nested past the limit of ${maxDepth} levels`]);
    if (closes && comma) cuts.push(comma);
    comma = letter === ',' && isAfterValue ? [start, start + 1] : undefined;
    isAfterValue = !opens;
  }
  cuts.sort(([a], [b]) => a - b).push([text.length, text.length]);
  return cuts.map(([from], index) => text.slice(cuts[index - 1]?.[1] ?? 0, from)).join(' ');
}

function parse(strict: string, text: string): unknown {
  try {
    return JSON.parse(strict);
  } catch {
    // Far slower, but it takes single quotes and bare keys, and says where a fault is.
    return JSON5.parse(text);
  }
}

export function parseTokenFile(bytes: Uint8Array, file: string): unknown {
  checkSize(bytes.length, file);
  const text = withoutFence(decode(bytes));
  if (text.trim() === '') throw new TokenError(file, ['it is empty']);
  const strict = strictJson(text, file);
  try {
    return parse(strict, text);
  } catch (error) {
    const fault = (error as Error).message
      .replace('JSON5: ', '')
      .replace(/ at (\d+):(\d+)$/, ' at line $1, column $2');
    throw new TokenError(file, [`it is not valid JSON: ${fault}`]);
  }
}
