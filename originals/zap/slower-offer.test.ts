import { expect, it } from 'vitest';
import type { Speed } from './engine/speed.ts';
import { SlowerOffer } from './slower-offer.ts';

/** Each try is its board, speed and result. Gives the offer after each. */
function offersAfter(level: number, ...tries: string[]) {
  const offer = new SlowerOffer();
  return tries.map((words) => {
    const [board, speed, result] = words.split(' ') as [string, Speed, 'full' | 'cleared'];
    offer.noteEnd({ board, level, speed, result });
    return offer.speed ?? '-';
  });
}

it('offers the next speed down from the second loss on, as far as calm', () => {
  const losses = ['fast', 'fast', 'fast', 'medium', 'medium', 'slow', 'slow', 'calm', 'calm'];
  expect(offersAfter(12, ...losses.map((speed) => `A ${speed} full`)).join(' ')).toBe(
    '- medium medium - slow - calm - -',
  );
});

it('offers steady only where it is slower than slow', () => {
  const losses = ['slow', 'slow', 'steady', 'steady'].map((speed) => `A ${speed} full`);
  expect(offersAfter(13, ...losses)).toEqual(['-', 'steady', '-', 'calm']);
  expect(offersAfter(12, ...losses)).toEqual(['-', 'calm', '-', 'calm']);
});

it('counts each jar by itself, and starts again after a win', () => {
  expect(
    offersAfter(1, 'A slow full', 'B slow full', 'A slow full', 'A slow cleared', 'A slow full'),
  ).toEqual(['-', '-', 'calm', '-', '-']);
});
