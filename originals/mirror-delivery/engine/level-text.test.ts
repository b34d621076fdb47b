import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMirrorDelivery, createPilot, formatLevel, levels, parseLevel } from './index.ts';

const digits = `${'01234567'.padEnd(40 * 21, '0')}${'5'.padStart(40, '0')}${'1'.repeat(40)}`;
const old = [
  'Old street',
  [33.5, 370],
  [104, 24],
  [60, 365],
  [500, 340],
  61_500,
  digits,
  [1, 2.5],
  null,
  true,
];
const oldWith = (index, value) => JSON.stringify(old.with(index, value));
const ownWith = (fields) => JSON.stringify({ ...JSON.parse(formatLevel(levels[1])), ...fields });

const rows = [
  '.=H^#DNC'.padEnd(40, '.'),
  ...Array(20).fill('.'.repeat(40)),
  'D'.padStart(40, '.'),
  '='.repeat(40),
];
const level = {
  name: 'Old street',
  seconds: 61.5,
  weights: [1, 2.5],
  luke: { x: 33.5, y: 370 },
  crow: { x: 104, y: 24 },
  pile: { x: 60, y: 365 },
  granny: { x: 500, y: 340 },
  rows,
};

describe('parseLevel', () => {
  it('reads the 2013 game’s export', () => {
    expect(parseLevel(JSON.stringify(old))).toEqual(level);
    expect(parseLevel(oldWith(7, ['1', ' 2.5']))).toEqual(level);
  });

  it('reads version 1 of its own format', () => {
    const text = `{"format":"detent-mirror-delivery","version":1,"name":"Old street","seconds":61.5,"weights":[1,2.5],
      "luke":{"x":33.5,"y":370},"crow":{"x":104,"y":24},"pile":{"x":60,"y":365},"granny":{"x":500,"y":340},"rows":${JSON.stringify(rows)}}`;
    expect(parseLevel(text)).toEqual(level);
    expect(JSON.parse(formatLevel(level))).toEqual(JSON.parse(text));
  });

  it.each(levels)('reads back $name', (builtIn) => {
    expect(parseLevel(formatLevel(builtIn))).toEqual(builtIn);
  });

  it.each([
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    [
      'indentation and blank lines',
      (text) => `\n\n${text.replace(/^/gm, '\t\u00A0 ').replaceAll('\n', '\n\n')}`,
    ],
    ['a code fence', (text) => `\uFEFF  \`\`\`json\r\n${text}\r\n  \`\`\`\r\n`],
    ['a fence of tildes', (text) => `~~~\n${text}\n~~~`],
    ['backticks on one line', (text) => `\`${text.replaceAll('\n', '')}\``],
  ])('reads through %s', (_, mangle) => {
    expect(parseLevel(mangle(formatLevel(level)))).toEqual(level);
    expect(parseLevel(mangle(JSON.stringify(old, null, 2)))).toEqual(level);
  });

  it.each([
    [' \n', 'The level is empty'],
    ['["Old street", [1', 'not valid JSON'],
    ['[“Old street”]', 'curly quotes'],
    ['7', 'The level must be a JSON object or list, not 7'],
    ['[1, 2]', 'at least 8 items'],
    [oldWith(0, 'x'.repeat(61)), 'Item 0 (name) must be 1 to 60 characters'],
    [oldWith(2, [700, 1]), 'Item 2 (the Crow) x must be a number from 0 to 640, not 700'],
    [oldWith(4, [1]), 'Item 4 (Granny) must be a pair'],
    [oldWith(5, -1), 'Item 5 (time limit in ms)'],
    [oldWith(6, digits.slice(1)), 'Item 6 (map) must have 920 digits, not 919'],
    [
      oldWith(6, `${digits.slice(0, 43)}9${digits.slice(44)}`),
      'row 1, column 3 must be a digit from 0 to 7, not "9"',
    ],
    [oldWith(6, digits.replaceAll('5', '0')), 'no delivery zone'],
    [oldWith(7, [1, 6]), 'Item 7 (crate weights)[1] must be a number from 1 to 5, not 6'],
    [oldWith(7, Array(21).fill(1)), 'length from 1 to 20'],
    ['{"name":"package"}', 'level.format'],
    [ownWith({ version: 2 }), 'level.version is 2, and this release reads up to 1'],
    [ownWith({ rows: rows.with(3, '...') }), 'level.rows[3] must have 40 tiles, not 3'],
    [ownWith({ rows: rows.with(3, '..?'.padEnd(40, '.')) }), 'level.rows[3][2]'],
    [ownWith({ secnds: 1 }), 'level.secnds is unknown'],
  ])('says what is wrong, and where: %#', (text, message) => {
    expect(() => parseLevel(text)).toThrow(message);
  });

  it('refuses more than 256 kB, counted in bytes', () => {
    expect(parseLevel(JSON.stringify(old).padEnd(256_000))).toEqual(level);
    expect(() => parseLevel(JSON.stringify(old).padEnd(256_001))).toThrow('256 kB');
    expect(() => parseLevel(oldWith(8, 'é'.repeat(130_000)))).toThrow('256 kB');
  });

  it('gives a level that plays, or a clear error, for any text', async () => {
    const edited = (text) =>
      fc
        .tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 }))
        .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    const pair = fc.tuple(fc.double({ min: 0, max: 640 }), fc.double({ min: 0, max: 400 }));
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.json(),
      edited(JSON.stringify(old)),
      edited(formatLevel(level)),
      fc.tuple(fc.nat(9), fc.jsonValue()).map(([index, value]) => oldWith(index, value)),
      fc.tuple(fc.integer({ min: 1, max: 4 }), pair).map(([index, value]) => oldWith(index, value)),
    );
    const property = fc.property(texts, (text) => {
      let parsed;
      try {
        parsed = parseLevel(text);
      } catch (error) {
        expect(error.message).toMatch(/^(The level|A level|Item \d|level\.)/);
        return;
      }
      const game = createMirrorDelivery({ level: parsed });
      const pilots = [createPilot(), createPilot({ role: 'crow' })];
      game.state.breaks = 3;
      for (let step = 0; step < 60; step++) game.step({ ...pilots[0](game), ...pilots[1](game) });
      game.load(JSON.parse(JSON.stringify(game.state)));
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });
});
