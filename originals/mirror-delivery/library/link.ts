import { withFault } from '../engine/fault.ts';
import { checkSize, parseLevel, formatLevel } from '../engine/level-text.ts';
import type { Level } from '../engine/level.ts';
import { columnCount, rowCount } from '../engine/world.ts';

const version = 1;

/** Far more than the most crowded level needs. */
const longestLink = 8000;

const marker = '#level=';

function pack(rows: readonly string[]): string {
  return rows.join('').replace(/(.)\1{2,}/g, (run, tile: string) => `${tile}${run.length}`);
}

function unpack(map: string): string[] {
  let tiles = '';
  for (const [, tile = '', count] of map.matchAll(/(\D)(\d{0,3})/g)) {
    tiles += tile.repeat(Number(count || 1));
    if (tiles.length > columnCount * rowCount) break;
  }
  return tiles.match(new RegExp(`.{1,${columnCount}}`, 'gs')) ?? [];
}

function toBase64Url(text: string): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(text));
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function parseBytes(bytes: string): unknown {
  try {
    return JSON.parse(
      new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))),
    );
  } catch {
    return undefined;
  }
}

/** Words that follow a link are made of the same letters as its payload, which therefore ends where its JSON does. */
function readPayload(letters: string): Record<string, unknown> & { rows: string } {
  const base64 = letters.slice(0, longestLink).replaceAll('-', '+').replaceAll('_', '/');
  const bytes = atob(base64.padEnd(Math.ceil(base64.length / 4) * 4, 'A'));
  for (const { index } of bytes.matchAll(/}/g)) {
    const data = parseBytes(bytes.slice(0, index + 1)) as { rows?: unknown } | undefined;
    if (typeof data?.rows === 'string') return { ...data, rows: data.rows };
  }
  throw withFault('link', new SyntaxError('The link is damaged or cut short'));
}

/** Whether text holds a link or a hash that carries a level, rather than a level's JSON. */
export function isLevelLink(text: string): boolean {
  const at = text.indexOf(marker);
  return at !== -1 && !/(\{\s*"\w+"\s*:|\[\s*"[^"]*$)/.test(text.slice(0, at));
}

/** A link to `page` with the level in its hash, which no server is sent. */
export function linkTo(level: Level, page: string): string {
  const payload = JSON.stringify({
    ...JSON.parse(formatLevel(level)),
    format: undefined,
    version: undefined,
    rows: pack(level.rows),
  });
  return `${page.split('#')[0]}${marker}${version}.${toBase64Url(payload)}`;
}

/** Reads the level in a link or its hash. Throws an error that says what is wrong. */
export function readLink(link: string): Level {
  checkSize(link.length);
  // Mail programs wrap long links, and quote each line of them.
  const found = /#level=(\d{1,6})\.([\w-]*)/.exec(link.replace(/[\s>]/g, ''));
  if (!found) throw withFault('link', new SyntaxError('The link has no level in it'));
  const [, written = '', payload = ''] = found;
  if (Number(written) !== version)
    throw withFault(
      'newer',
      new RangeError(`The link is version ${written}, and this release reads version ${version}`),
    );
  const data = readPayload(payload);
  return parseLevel(
    JSON.stringify({ ...data, format: 'detent-mirror-delivery', version: 1, rows: unpack(data.rows) }),
  );
}
