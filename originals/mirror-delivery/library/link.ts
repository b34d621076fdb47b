import { parseLevel, formatLevel } from '../engine/level-text.ts';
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

function readPayload(payload: string): Record<string, unknown> & { rows: string } {
  try {
    const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const data = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) as { rows: unknown };
    if (typeof data.rows === 'string') return { ...data, rows: data.rows };
  } catch {
    // Every way of failing has the one cause, given below.
  }
  throw new SyntaxError('The link is damaged or cut short. Ask for it again, and copy all of it');
}

/** Whether text is a link or a hash that carries a level, rather than a level's JSON. */
export function isLevelLink(text: string): boolean {
  return text.includes(marker) && !text.includes('"');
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
  if (link.length > longestLink)
    throw new RangeError(`The link is longer than the limit of ${longestLink} characters`);
  // Mail programs wrap long links, and sentences put brackets and full stops after them.
  const found = /#level=(\d{1,6})\.([\w-]*)/.exec(link.replace(/\s/g, ''));
  if (!found)
    throw new SyntaxError(`The link has no level in it: its end should start with ${marker}${version}.`);
  const [, written = '', payload = ''] = found;
  if (Number(written) !== version) {
    throw new RangeError(
      `The link is version ${written}, and this release reads version ${version}. Update Detent to open it`,
    );
  }
  const data = readPayload(payload);
  return parseLevel(
    JSON.stringify({ ...data, format: 'detent-mirror-delivery', version: 1, rows: unpack(data.rows) }),
  );
}
