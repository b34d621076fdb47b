import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blankLevel } from '../editor/draft.ts';
import { createMirrorDelivery, formatLevel, levels } from '../engine/index.ts';
import { isLevelLink, linkTo, readLink } from './link.ts';

const page = 'https://example.com/play/?finish=walnut';
const link = linkTo(levels[2], page);
const hashOf = (data) => `#level=1.${Buffer.from(JSON.stringify(data)).toString('base64url')}`;

describe('a level link', () => {
  it('opens in version 1', () => {
    const data = {
      name: 'Café',
      seconds: 90,
      weights: [1, 2],
      luke: { x: 40, y: 368 },
      crow: { x: 40, y: 56 },
      pile: { x: 88, y: 368 },
      granny: { x: 592, y: 340 },
      rows: '.82N.38=3.710DD.38DD.4=40',
    };
    expect(readLink(hashOf(data))).toEqual(blankLevel('Café'));
    expect(linkTo(blankLevel('Café'), `${page}#old`)).toBe(page + hashOf(data));
  });

  it('carries any map and any name', async () => {
    const row = fc.string({
      unit: fc.constantFrom(...'....=H^#DNC'.split('')),
      minLength: 40,
      maxLength: 40,
    });
    const name = fc.string({ unit: 'binary', maxLength: 20 }).map((text) => `<b>${text}`);
    const property = fc.property(name, fc.array(row, { minLength: 22, maxLength: 22 }), (name, rows) => {
      const level = { ...levels[1], name, rows: [...rows, 'D'.repeat(40)] };
      expect(readLink(linkTo(level, page))).toEqual(level);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('survives being wrapped by mail and put in a sentence', () => {
    expect(readLink(`Try (${link.replace(/.{70}/g, '$&\r\n')}).`)).toEqual(levels[2]);
  });

  it('is read whatever words come before and after it', async () => {
    const words = fc.string({ unit: 'grapheme-ascii' });
    const property = fc.property(fc.nat(3), words, (extra, after) => {
      const level = { ...levels[2], name: 'Lane'.padEnd(4 + extra, '}') };
      const text = `She said "try this": ${linkTo(level, page)} ${after}`;
      expect([isLevelLink(text), readLink(text)]).toEqual([true, level]);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
    expect(readLink(`${link} and ${'so on '.repeat(2000)}`)).toEqual(levels[2]);
    expect(readLink(link.replace(/.{70}/g, '$&\n> '))).toEqual(levels[2]);
  });

  it('is told apart from JSON', () => {
    expect([link, formatLevel({ ...levels[1], name: '#level=1.' })].map(isLevelLink)).toEqual([true, false]);
  });

  it.each([
    [page, 'no level in it'],
    [link.slice(0, -9), 'damaged or cut short'],
    [link.replace('=1.', '=2.'), 'version 2'],
    [link.padEnd(256_001, 'A'), '256 kB'],
    [hashOf(null), 'damaged'],
    [hashOf({ ...levels[1], rows: '.999'.repeat(900) }), 'level.rows'],
  ])('says what is wrong: %#', (text, message) => {
    expect(() => readLink(text)).toThrow(message);
  });

  it('gives a level that plays, or a clear error, however it is damaged', async () => {
    const damage = fc.tuple(fc.nat(link.length), fc.nat(4), fc.stringMatching(/^[\w%.=-]{0,4}$/));
    const texts = fc.oneof(
      damage.map(([at, cut, put]) => link.slice(0, at) + put + link.slice(at + cut)),
      fc.jsonValue().map(hashOf),
    );
    const property = fc.property(texts, (text) => {
      let level;
      try {
        level = readLink(text);
      } catch (error) {
        expect(error.message).toMatch(/^(The link|level\.)/);
        return;
      }
      expect(createMirrorDelivery({ level }).state.phase).toBe('playing');
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
