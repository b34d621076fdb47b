import { expect, it } from 'vitest';
import { formatLevel, levels } from '../engine/index.ts';
import { levelInText, messageFor } from './importing.ts';
import { linkTo } from './link.ts';

const json = formatLevel(levels[1]);
const ownWith = (fields) => JSON.stringify({ ...JSON.parse(json), ...fields });
const old = ['Old', [33, 370], [104, 24], [60, 365], [500, 340], 60_000, '5'.padEnd(920, '0'), [1]];
const oldWith = (index, value) => JSON.stringify(old.with(index, value));

it.each([
  ['importEmpty', [' \n']],
  ['importTooLarge', ['x'.repeat(256_001)]],
  ['importCutShort', [json.slice(0, 200), 'hello']],
  ['importQuotes', ['[“Old”]']],
  ['importLink', [linkTo(levels[1], '').slice(0, 90), '#level=']],
  ['importNewer', [ownWith({ version: 2 }), linkTo(levels[1], '').replace('=1.', '=2.')]],
  ['importNotLevel', ['7', '[1]', '{"name":"package"}']],
  ['importName', [ownWith({ name: '' }), oldWith(0, 7)]],
  ['importTime', [ownWith({ seconds: 0 }), oldWith(5, 0)]],
  ['importCrates', [ownWith({ weights: [] }), oldWith(7, [6])]],
  ['importPosition', [ownWith({ crow: { x: 700, y: 1 } }), oldWith(4, [1])]],
  ['importMap', [ownWith({ rows: [] }), oldWith(6, '5')]],
  ['importNoZone', [json.replaceAll('D', '.'), oldWith(6, '0'.repeat(920))]],
])('tells a player %s', (message, texts) => {
  for (const text of texts)
    expect(() => levelInText(text)).toThrow(expect.toSatisfy((error) => messageFor(error) === message));
});
