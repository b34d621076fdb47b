import { clamp } from '../engine/math.ts';
import type { Patch } from './damage.ts';

/** Above this many pixels, a browser that draws in software spends too long handing a canvas over. */
const cheapPixels = 700_000;

/**
 * The whole number to enlarge the picture by. The browser smooths the rest of the way to `pitch`, the
 * device pixels to one of ours, so that every pixel comes out the same size with an edge about one wide.
 */
export function enlargementFor(pitch: number, pixelCount: number): number {
  const sharpest = Math.ceil(pitch - 0.05);
  const affordable = Math.floor(Math.sqrt(cheapPixels / pixelCount));
  return Math.max(Math.min(sharpest, affordable), Math.ceil(pitch / 1.6), 1);
}

/** Fills part of a row with each pixel `times` over. A loop for each pixel would be slow, so it writes three at a go. */
function widen(
  source: Int32Array,
  from: number,
  target: Int32Array,
  start: number,
  end: number,
  times: number,
): void {
  if (times === 1) return target.set(source.subarray(from, from + end - start), start);
  for (let copy = 0; copy < times; copy += 3) {
    const [second, third] = [Math.min(1, times - copy - 1), Math.min(2, times - copy - 1)];
    for (let at = start + copy, next = from; at < end; at += times) {
      target[at] = target[at + second] = target[at + third] = source[next++] as number;
    }
  }
}

/** Copies a patch of a picture `columns` wide into one `times` as large, and returns where it landed. */
export function enlarge(
  source: Int32Array,
  columns: number,
  patch: Patch,
  target: Int32Array,
  times: number,
): Patch {
  const { x, y, width, height } = patch;
  const stride = columns * times;
  for (let row = y; row < y + height; row++) {
    const start = (row * stride + x) * times;
    const end = start + width * times;
    widen(source, row * columns + x, target, start, end, times);
    for (let copy = 1; copy < times; copy++) target.copyWithin(start + copy * stride, start, end);
  }
  return { x: x * times, y: y * times, width: width * times, height: height * times };
}

/**
 * How much of the grid lies on each of `length` device pixels, from 0 to 1, with `count` cells among them.
 *
 * A sharp line at a fractional pitch beats against the device's pixels. This one is built from only
 * those harmonics that the device can show, each fading out before it would beat.
 */
export function gridProfile(length: number, count: number): number[] {
  const pitch = length / count;
  const harmonics = [1, 2, 3].map((order) => ({
    order,
    strength: (1 - order / 4) * clamp((pitch / order - 2.2) / 0.8, 0, 1),
  }));
  return Array.from({ length }, (_, at) => {
    const angle = (2 * Math.PI * (at + 0.5)) / pitch;
    return harmonics.reduce(
      (sum, { order, strength }) => sum + (strength * Math.cos(order * angle)) / 2,
      0.15,
    );
  });
}
