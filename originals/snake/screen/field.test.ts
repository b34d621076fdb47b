import { expect, it } from 'vitest';
import { Afterglow } from '../../shared/screen/afterglow.ts';
import { DotPicture } from '../../shared/screen/dot-picture.ts';
import { createSnake } from '../engine/index.ts';
import { dotAt } from '../engine/state.ts';
import { drawField, type View } from './field.ts';

const state = {
  ...createSnake().state,
  body: [6, 5, 4, 3, 2].map((x) => ({ x, y: 0 })),
  food: { x: 9, y: 9 },
};
const show = (scene: Partial<View>) => {
  const picture = new DotPicture({ width: 16, height: 14 });
  drawField(picture, { state, status: 'playing', time: 0, sinceEnd: 0, reducedMotion: false, ...scene });
  return picture;
};
const bodyLevels = (scene: Partial<View>) => state.body.map((dot) => show(scene).levels[dotAt(dot)]!);

it('is brightest at the head and fades to the tail, but for swallowed food', () => {
  const levels = bodyLevels({});
  expect(levels).toEqual([...new Set(levels)].sort((a, b) => b - a));
  expect(bodyLevels({ state: { ...state, swallowed: [3] } })[3]).toBe(1);
});

it('draws food as a ring that blinks, except in a pause and under reduced motion', () => {
  const food = dotAt(state.food);
  const blinks = (scene: Partial<View>) =>
    show({ ...scene, time: 0 }).levels[food] !== show({ ...scene, time: 0.6 }).levels[food];
  expect(show({}).rings).toEqual([food]);
  expect([blinks({}), blinks({ status: 'paused' }), blinks({ reducedMotion: true })]).toEqual([
    true,
    false,
    false,
  ]);
});

it('dims the dead snake, and shortly lays the score over it', () => {
  const lit = (sinceEnd: number) =>
    show({ status: 'over', sinceEnd, state: { ...state, score: 221 } }).levels.filter((level) => level === 1);
  expect(bodyLevels({ status: 'over' })).toEqual(Array(5).fill(0.3));
  expect(lit(0)).toEqual([]);
  expect(lit(1).length).toBeGreaterThan(30);
});

it('lights a dot at once, and lets it fade', () => {
  const glow = new Afterglow();
  glow.approach([1], 0.016);
  expect(glow.levels).toEqual([1]);
  glow.approach([0], 0.06);
  expect(glow.levels[0]).toBeCloseTo(1 / Math.E);
  glow.approach([0], 0.3);
  expect(glow.hasReached([0])).toBe(true);
});
