/** Turns an AnalyserNode's arrays into heights on a screen, from 0 at the foot to 1 at the top. No DOM. */
import { clamp } from '../../model/numbers.ts';

export interface Signal {
  samples: ArrayLike<number>;
  /** The samples at the foot and at the top of the screen. */
  low: number;
  high: number;
}

function heightOf({ samples, low, high }: Signal, at: number, silence: number): number {
  const height = ((samples[at] ?? NaN) - low) / (high - low);
  return Number.isNaN(height) ? silence : clamp(height, 0, 1);
}

/** Where the wave rises most steeply through its middle, among the first `count` samples. */
function triggerOf(signal: Signal, count: number): number {
  let [start, steepest] = [0, 0];
  for (let at = 1; at < count; at++) {
    const [before, after] = [heightOf(signal, at - 1, 0.5), heightOf(signal, at, 0.5)];
    if (before < 0.5 && after >= 0.5 && after - before > steepest) [start, steepest] = [at, after - before];
  }
  return start;
}

/**
 * Evenly spaced heights for a trace `columns` wide. Where many samples share a column it keeps their highest
 * and their lowest, so no peak is lost. `trigger` shows half the samples, from a point that recurs in each cycle.
 */
export function traceOf(signal: Signal, columns: number, trigger: boolean): number[] {
  const { length } = signal.samples;
  if (length < 2) return [heightOf(signal, 0, 0.5), heightOf(signal, 0, 0.5)];
  const count = trigger ? Math.max(2, length >> 1) : length;
  const start = trigger ? triggerOf(signal, length - count) : 0;
  const height = (at: number): number => heightOf(signal, start + at, 0.5);
  if (count <= 2 * columns) return Array.from({ length: count }, (_, at) => height(at));

  const heights: number[] = [];
  for (let column = 0; column < columns; column++) {
    const [from, to] = [Math.floor((column * count) / columns), Math.floor(((column + 1) * count) / columns)];
    let [lowest, highest] = [from, from];
    for (let at = from + 1; at < to; at++) {
      if (height(at) < height(lowest)) lowest = at;
      if (height(at) > height(highest)) highest = at;
    }
    heights.push(height(Math.min(lowest, highest)), height(Math.max(lowest, highest)));
  }
  return heights;
}

/** The loudest bin in each of up to `most` bands. Bands widen by an equal ratio, as pitch does, from one bin each. */
export function spectrumOf(signal: Signal, most: number): number[] {
  const { length } = signal.samples;
  const bands = Math.min(most, length);
  let from = 0;
  return Array.from({ length: bands }, (_, band) => {
    const to = Math.max(
      from + 1,
      Math.round((from + 1) * ((length + 1) / (from + 1)) ** (1 / (bands - band))) - 1,
    );
    let loudest = 0;
    for (; from < to; from++) loudest = Math.max(loudest, heightOf(signal, from, 0));
    return loudest;
  });
}
