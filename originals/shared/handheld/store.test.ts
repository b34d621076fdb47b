import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { list, text } from '../engine/check.ts';
import { bestSave } from './best-score.ts';
import { soundSave } from './saves.ts';
import { Store, type Save } from './store.ts';

const names: Save<string[]> = { version: 2, check: list(text()), empty: [] };
const add = (name: string) => (current: string[]) => [...current, name];

let disk: Map<string, string>;
let isFull: boolean;

beforeEach(() => {
  [disk, isFull] = [new Map(), false];
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => disk.get(key) ?? null,
    removeItem: (key: string) => disk.delete(key),
    setItem(key: string, value: string) {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      disk.set(key, value);
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

it('opens version 1 of the best scores and the sound switch', () => {
  disk.set('detent:snake:best', '{"version":1,"data":{"default":47}}');
  disk.set('detent:arcade:snake:sound', '{"version":1,"data":false}');
  expect(new Store('snake').read('best', bestSave)).toEqual({ default: 47 });
  expect(new Store('snake', 'arcade').read('sound', soundSave)).toBe(false);
});

it('migrates an earlier version', () => {
  disk.set('detent:game:names', '{"version":1,"data":"a,b"}');
  expect(new Store('game').read('names', { ...names, migrate: (data) => String(data).split(',') })).toEqual([
    'a',
    'b',
  ]);
});

it.each(['', 'null', '{"version":3,"data":["new"]}', '{"version":2,"data":[1]}'])(
  'leaves %j where it is',
  (stored) => {
    disk.set('detent:game:names', stored);
    expect(new Store('game').change('names', names, add('a'))).toBe(true);
    expect(new Store('game').read('names', names)).toEqual(['a']);
    expect(disk.get('detent:game:names')).toBe(stored);
  },
);

it("keeps what it could not save, and saves it later without erasing another tab's work", () => {
  const [mine, theirs] = [new Store('game'), new Store('game')];
  isFull = true;
  expect(mine.change('names', names, add('a'))).toBe(false);
  expect(mine.read('names', names)).toEqual(['a']);
  isFull = false;
  theirs.change('names', names, add('b'));
  expect(mine.change('names', names, add('c'))).toBe(true);
  expect(theirs.read('names', names)).toEqual(['b', 'a', 'c']);
});

it('works from memory when it is off', () => {
  disk.set('detent:off:game:names', '{"version":2,"data":["x"]}');
  const store = new Store('game', 'off');
  store.change('names', names, add('a'));
  expect([store.read('names', names), disk.size]).toEqual([['a'], 1]);
});

const initials: Save<string[]> = { version: 1, entry: text({ min: 1, max: 3 }), empty: [] };

it('hides a bad entry of a list, keeps it, and shows the rest', () => {
  disk.set('detent:game:initials', '{"version":1,"data":["ADA","",7,"BOB"]}');
  const store = new Store('game');
  store.change('initials', initials, add('CY'));
  expect(store.read('initials', initials)).toEqual(['ADA', 'BOB', 'CY']);
  expect(disk.get('detent:game:initials')).toBe('{"version":1,"data":["",7,"ADA","BOB","CY"]}');
});

it('brings back together what was saved before and after a bad entry hid a list', () => {
  disk.set('detent:game:initials', '{"version":1,"data":["ADA",""]}');
  disk.set('detent:game:initials~1', '{"version":1,"data":["BOB"]}');
  disk.set('detent:game:initials~2', '{"version":9,"data":["NEW"]}');
  const store = new Store('game');
  store.change('initials', initials, add('CY'));
  expect(store.read('initials', initials)).toEqual(['ADA', 'BOB', 'CY']);
  expect([...disk.keys()]).toEqual(['detent:game:initials', 'detent:game:initials~2']);
});

it('takes the higher of two stored best scores, past a bad one', () => {
  disk.set('detent:game:best', '{"version":1,"data":{"a":9,"b":1,"c":-1}}');
  disk.set('detent:game:best~1', '{"version":1,"data":{"a":2,"b":5}}');
  expect(new Store('game').read('best', bestSave)).toEqual({ a: 9, b: 5 });
});

it('writes nothing that it could not read back, says why, and goes on saving', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const store = new Store('game');
  const results = ['ADA', '', 'BOB'].map((name) => store.change('initials', initials, add(name)));
  expect([results, store.read('initials', initials)]).toEqual([
    [true, false, true],
    ['ADA', 'BOB'],
  ]);
  expect(String(logged.mock.calls)).toContain('initials.1 must be text of length from 1 to 3');
  logged.mockRestore();
});
