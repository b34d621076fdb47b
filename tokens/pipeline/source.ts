/** The shape of a DTCG token file, and how to walk one. */

export type TokenType = 'color' | 'number' | 'dimension' | 'duration' | 'fontFamily';

export interface SourceToken {
  /** The dotted path, such as `color.key-ink`. */
  path: string;
  /** Its own `$type`, or that of the nearest group. */
  type: unknown;
  value: unknown;
  description: string | undefined;
}

export interface TokenFile {
  /** The finish or volume that it defines. */
  name: string;
  /** What to call it in an error. */
  file: string;
  json: unknown;
}

/** What follows the name of a finish or volume in the name of its file. */
export const tokenFileEnding = /(\.tokens)?\.json[c5]?$|\.tokens$/i;

const validName = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
/** The toolbar uses these to mean every finish and every volume. */
const reservedNames = ['all', 'both'];

/** A name goes into a file name and a CSS selector, so it is kept to what is safe in both. */
export function nameFault(name: string): string | undefined {
  if (validName.test(name) && name.length <= 64 && !reservedNames.includes(name)) return undefined;
  const rule =
    'up to 64 lower-case letters and digits, with single hyphens between them, starting with a letter, and not "all" or "both"';
  return `the name ${JSON.stringify(name)} must be ${rule}`;
}

/** Everything that is wrong with one file, a line each. */
export class TokenError extends Error {
  constructor(file: string, faults: readonly string[]) {
    super(faults.map((fault) => `${file}: ${fault}`).join('\n'));
    this.name = 'TokenError';
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every token in a file. A bare value where a token should be comes back with no value, to be reported. */
export function listTokens(node: unknown, path = '', groupType?: unknown): SourceToken[] {
  if (!isObject(node)) return [{ path, type: groupType, value: undefined, description: undefined }];
  const type = node.$type ?? groupType;
  if ('$value' in node || '$ref' in node) {
    const description = typeof node.$description === 'string' ? node.$description : undefined;
    return [{ path, type, value: node.$value, description }];
  }
  return Object.entries(node)
    .filter(([key]) => !key.startsWith('$') || key === '$extends')
    .flatMap(([key, child]) => listTokens(child, path ? `${path}.${key}` : key, type));
}

/** The path that a value such as `{color.ink}` refers to. */
export function referenceIn(value: unknown): string | undefined {
  return typeof value === 'string' ? /^\{([^{}]+)\}$/.exec(value)?.[1] : undefined;
}

export function customProperty(path: string): string {
  return `--dt-${path.replaceAll('.', '-')}`;
}

/** Keeps a colour on one line, as in the finishes that ship, so that the file is easy to edit. */
export function formatTokens(json: unknown): string {
  const oneLine = (text: string): string => text.replace(/\n\s*/g, ' ').replace('[ ', '[').replace(' ]', ']');
  const text = JSON.stringify(json, null, 2)
    .replace(/(?<="\$value": )\{\n[^{}]*\n\s*\}/g, oneLine)
    .replace(/\{\n\s*"\$value": [\d.]+\n\s*\}/g, oneLine);
  return `${text}\n`;
}
