import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { list, text } from '../engine/check.ts';
import { bestSlot, soundSlot, Store, type Slot } from './store.ts';

const names: Slot<string[]> = { name: 'names', version: 2, check: list(text()), empty: [] };
const add = (name: string) => (current: string[]) => [...current, name];

let disk: Map<string, string>;
let isFull: boolean;

beforeEach(() => {
  [disk, isFull] = [new Map(), false];
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => disk.get(key) ?? null,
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
  expect(new Store('snake').read(bestSlot)).toEqual({ default: 47 });
  expect(new Store('snake', 'arcade').read(soundSlot)).toBe(false);
});

it('migrates an earlier version', () => {
  disk.set('detent:game:names', '{"version":1,"data":"a,b"}');
  expect(new Store('game').read({ ...names, migrate: (data) => String(data).split(',') })).toEqual([
    'a',
    'b',
  ]);
});

it.each(['', 'null', '{"version":3,"data":["new"]}', '{"version":2,"data":[1]}'])(
  'leaves %j where it is',
  (stored) => {
    disk.set('detent:game:names', stored);
    expect(new Store('game').change(names, add('a'))).toBe(true);
    expect(new Store('game').read(names)).toEqual(['a']);
    expect(disk.get('detent:game:names')).toBe(stored);
  },
);

it("keeps what it could not save, and saves it later without erasing another tab's work", () => {
  const [mine, theirs] = [new Store('game'), new Store('game')];
  isFull = true;
  expect(mine.change(names, add('a'))).toBe(false);
  expect(mine.read(names)).toEqual(['a']);
  isFull = false;
  theirs.change(names, add('b'));
  expect(mine.change(names, add('c'))).toBe(true);
  expect(theirs.read(names)).toEqual(['b', 'a', 'c']);
});

it('works from memory when it is off', () => {
  disk.set('detent:off:game:names', '{"version":2,"data":["x"]}');
  const store = new Store('game', 'off');
  store.change(names, add('a'));
  expect([store.read(names), disk.size]).toEqual([['a'], 1]);
});
