import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, it } from 'vitest';
import { PictureCache } from './cache.ts';
import { compare } from './compare.ts';
import { exitCodeOf, Findings, tally } from './findings.ts';
import { checkFilter, listed, plan } from './plan.ts';
import { renderReport } from './report.ts';

const scratch = fs.mkdtempSync(path.join(tmpdir(), 'detent-findings-'));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

function picture({ width = 8, dimmed = -1, filterType = 0 } = {}) {
  const image = new PNG({ width, height: 8 });
  image.data.fill(255);
  if (dimmed >= 0) image.data[4 * dimmed + 2] = 254;
  return PNG.sync.write(image, { filterType });
}

const story = { id: 'kit-key--plain', title: 'Kit/Key/<b>Plain', tags: [] };
const look = { finish: 'walnut', volume: 'quiet' };

describe('comparing', () => {
  it('finds one level in one channel of one pixel, and says where', () => {
    expect(compare(picture(), picture({ dimmed: 19 }))).toMatchObject({
      pixels: 1,
      depth: 1,
      box: { x: 3, y: 2, width: 1, height: 1 },
    });
  });

  it('goes by pixels and not by bytes', () => {
    expect(compare(picture(), picture({ filterType: 4 }))).toBeUndefined();
  });

  it('counts a change of size', () => {
    expect(compare(picture(), picture({ width: 9 }))?.box).toEqual({ x: 8, y: 0, width: 1, height: 8 });
  });
});

describe('planning', () => {
  const sheet = { id: 'originals-snake--twelve', title: 'Originals/Snake/Twelve', tags: ['all-finishes'] };
  const catalogue = { stories: [story, sheet], finishes: ['paper', 'walnut'], volumes: ['tactile', 'quiet'] };
  const counts = (stories: string[], finishes: string[]) =>
    plan(catalogue, { stories, finishes }).map(({ looks }) => looks.length);

  it('takes every look, but a sheet of finishes once', () => {
    expect([
      counts([], []),
      counts([], ['walnut']),
      counts(['Kit/Key'], []),
      counts(['snake--twelve'], []),
    ]).toEqual([[4, 1], [2, 1], [4], [1]]);
  });

  it('reads a list with commas, and takes a stray one for nothing', () => {
    expect(listed(['Snake, tamp,', 'rim'])).toEqual(['snake', 'tamp', 'rim']);
  });

  it('refuses a filter that picks nothing', () => {
    expect(() => checkFilter([catalogue], { stories: ['snail'], finishes: [] })).toThrow('--story snail');
    expect(() => checkFilter([catalogue], { stories: [], finishes: ['oak'] })).toThrow('paper, walnut');
  });
});

it('exits 0, 1 or 2, and reports each kind of finding with its pictures, as text', () => {
  const folder = path.join(scratch, 'report');
  const findings = new Findings(folder);
  findings.add(story, look, picture(), picture());
  expect(exitCodeOf(findings.all)).toBe(0);
  findings.add({ ...story, id: 'changed' }, look, picture(), picture({ dimmed: 0 }));
  findings.add({ ...story, id: 'new' }, look, undefined, picture());
  findings.add({ ...story, id: 'removed' }, look, picture(), undefined);
  expect(exitCodeOf(findings.all)).toBe(1);
  findings.addError({ ...story, id: 'thrown' }, look, '<script>');
  expect([exitCodeOf(findings.all), tally(findings.all)]).toEqual([
    2,
    '1 failed, 1 changed, 1 new, 1 removed',
  ]);

  const report = renderReport(findings.all, { base: 'HEAD', browserVersion: '1' });
  const shown = new Set(Array.from(report.matchAll(/src="pictures\/([^"]+)"/g), ([, name]) => name));
  expect(shown).toEqual(new Set(fs.readdirSync(path.join(folder, 'pictures'))));
  expect(shown.size).toBe(5);
  expect(report).not.toMatch(/<script>|<b>Plain/);
});

it('caches by commit and by browser version', () => {
  const root = path.join(scratch, 'cache');
  new PictureCache(root, 'abc', '1').write('a.png', 'picture');
  const keys = [
    ['abc', '1'],
    ['abc', '2'],
    ['def', '1'],
  ] as const;
  expect(keys.map(([commit, version]) => new PictureCache(root, commit, version).has('a.png'))).toEqual([
    true,
    false,
    false,
  ]);
  expect(fs.readdirSync(root)).toHaveLength(2);
});
