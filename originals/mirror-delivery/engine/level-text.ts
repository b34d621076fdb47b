import { fail, integer, list, number, oneOf, text, type Point } from '../../shared/engine/index.ts';
import { blaming, withFault } from './fault.ts';
import { checkLevel, checkName, checkWeight, checkX, checkY, levelLimits, type Level } from './level.ts';
import { columnCount, rowCount, tiles } from './world.ts';

const format = 'detent-mirror-delivery';
const version = 1;

const tileOfDigit: readonly string[] = Object.values(tiles);
const zoneDigit = String(tileOfDigit.indexOf(tiles.zone));

export function checkSize(bytes: number): void {
  if (bytes > levelLimits.bytes)
    throw withFault(
      'size',
      new RangeError(`The level is larger than the limit of ${levelLimits.bytes / 1000} kB`),
    );
}

function utf8Length(source: string): number {
  let bytes = 0;
  for (const character of source) {
    const code = character.codePointAt(0) as number;
    bytes += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x1_0000 ? 3 : 4;
  }
  return bytes;
}

/** Takes off what editors, chats and web pages put round pasted JSON. */
function unwrap(source: string): string {
  const lines = source.split(/\r\n?|\n/).map((line) => line.trim());
  const bare = lines.join('\n').trim();
  const fence = /^(`+|~{3,})(?:[ \t]*[a-z]\w*)?/i.exec(bare);
  if (!fence) return bare;
  let end = bare.length;
  while (end > fence[0].length && bare[end - 1] === bare[0]) end--;
  return bare.slice(fence[0].length, end).trim();
}

function readJson(source: string): unknown {
  if (source === '')
    throw withFault('empty', new SyntaxError('The level is empty: there is no text to read'));
  try {
    return JSON.parse(source);
  } catch (error) {
    const hint = /[“”]/.test(source) ? ' Its curly quotes must be straight ones.' : '';
    const message = `The level is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}.${hint}`;
    throw withFault(hint ? 'quotes' : 'syntax', new SyntaxError(message, { cause: error }));
  }
}

/** The 2013 editor kept some numbers as they were typed. */
function numeric(value: unknown): unknown {
  return typeof value === 'string' && /^\d{1,12}(\.\d{1,20})?$/.test(value.trim()) ? Number(value) : value;
}

function readPair(value: unknown, field: string): Point {
  if (!Array.isArray(value) || value.length !== 2) return fail(field, 'a pair [x, y]', value);
  return { x: checkX(value[0], `${field} x`), y: checkY(value[1], `${field} y`) };
}

function readDigits(value: unknown, field: string): string[] {
  const digits = text()(value, field);
  const count = columnCount * rowCount;
  if (digits.length !== count)
    throw new TypeError(`${field} must have ${count} digits, not ${digits.length}`);
  const stray = digits.search(/[^0-7]/);
  if (stray !== -1) {
    const place = `row ${Math.floor(stray / columnCount)}, column ${stray % columnCount}`;
    fail(`${field} at ${place}`, 'a digit from 0 to 7', digits[stray]);
  }
  if (!digits.includes(zoneDigit))
    throw withFault('zone', new TypeError(`${field} has no delivery zone (digit ${zoneDigit})`));
  const map = digits.replace(/./g, (digit) => tileOfDigit[Number(digit)] as string);
  return Array.from({ length: rowCount }, (_, row) => map.slice(row * columnCount, (row + 1) * columnCount));
}

function read2013(items: unknown[]): Level {
  if (items.length < 8) fail('A level from the 2013 game', 'a list of at least 8 items', items);
  const checkMilliseconds = number({ min: 1000, max: levelLimits.seconds * 1000 });
  const checkWeights = list((weight, field) => checkWeight(numeric(weight), field), {
    min: 1,
    max: levelLimits.crates,
  });
  const readPosition = blaming('position', readPair);
  return {
    name: blaming('name', checkName)(items[0], 'Item 0 (name)'),
    seconds: blaming('time', checkMilliseconds)(numeric(items[5]), 'Item 5 (time limit in ms)') / 1000,
    weights: blaming('crates', checkWeights)(items[7], 'Item 7 (crate weights)'),
    luke: readPosition(items[1], 'Item 1 (Luke)'),
    crow: readPosition(items[2], 'Item 2 (the Crow)'),
    pile: readPosition(items[3], 'Item 3 (first crate)'),
    granny: readPosition(items[4], 'Item 4 (Granny)'),
    rows: blaming('map', readDigits)(items[6], 'Item 6 (map)'),
  };
}

function readOwn({ format: name, version: written, ...level }: Record<string, unknown>): Level {
  oneOf([format])(name, 'level.format');
  if (integer({ min: 1 })(written, 'level.version') > version) {
    throw withFault(
      'newer',
      new RangeError(
        `level.version is ${String(written)}, and this release reads up to ${version}. Update Detent to open it`,
      ),
    );
  }
  return checkLevel(level, 'level');
}

/** Reads a level in Detent's format or the 2013 game's. Throws an error that says what is wrong and where. */
export function parseLevel(source: string): Level {
  checkSize(text()(source, 'The level').length);
  checkSize(utf8Length(source));
  const data = readJson(unwrap(source));
  if (Array.isArray(data)) return read2013(data);
  if (typeof data !== 'object' || data === null) return fail('The level', 'a JSON object or list', data);
  return readOwn(data as Record<string, unknown>);
}

/** Writes a level as versioned JSON that `parseLevel` reads, with the map one row to a line. */
export function formatLevel(level: Level): string {
  const fields = Object.entries({ format, version, ...checkLevel(level, 'level') }).map(([key, value]) => {
    const json =
      key === 'rows' ? JSON.stringify(value, null, 2).replaceAll('\n', '\n  ') : JSON.stringify(value);
    return `  "${key}": ${json}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
