import { expect, it } from 'vitest';
import { Menu } from './menu.ts';
import type { OwnOptions } from './options.ts';

const menuFor = (options: OwnOptions, reached: Record<string, number> = {}) =>
  new Menu(
    () => options,
    (table) => reached[table] ?? 0,
  );

it('offers start levels up to 9, or up to the highest reached in that game', () => {
  expect(menuFor({ preset: 'tempest' }, { tour: 17 }).levels).toEqual([1, 3, 5, 7, 9]);
  expect(menuFor({ preset: 'tempest' }, { tempest: 14 }).levels).toEqual([1, 3, 5, 7, 9, 11, 13]);
  expect(menuFor({}).levels).toEqual([1, 5, 9]);
});

it('offers the level option, and none of the levels on the way to it', () => {
  const menu = menuFor({ preset: 'tempest', level: 49 });
  expect([menu.level, menu.levels]).toEqual([49, [1, 3, 5, 7, 9, 49]]);
});

it('does not carry a start level into a game where it was not reached', () => {
  const menu = menuFor({ preset: 'tempest', difficulty: 'easy' }, { 'tempest-easy': 81 });
  menu.change(-1);
  expect(menu.level).toBe(81);
  menu.row = 'difficulty';
  menu.change(1);
  expect([menu.table, menu.level]).toEqual(['tempest', 1]);
});

it('makes the config and names the table for each choice', () => {
  const menu = menuFor({});
  menu.moveRow(1);
  menu.change(1);
  expect([menu.table, menu.config.levels.length, menu.look]).toEqual(['tour', 20, 'neon']);
  menu.change(-1);
  menu.moveRow(1);
  menu.change(1);
  expect([menu.table, menu.config.levels[0]!.speed]).toEqual(['tempest2000-hard', expect.closeTo(0.225, 9)]);
});

it("has no preset or difficulty for a page's own game", () => {
  expect(menuFor({ config: {}, difficulty: 'hard' })).toMatchObject({
    rows: ['players', 'level'],
    table: 'config',
  });
});
