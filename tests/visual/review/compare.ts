import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Box } from './in-page.ts';

export interface Difference {
  pixels: number;
  /** The largest change in any channel, from 0 to 255. */
  depth: number;
  /** Holds every changed pixel. */
  box: Box;
  size: { width: number; height: number };
  image: Buffer;
}

function padded(picture: PNG, width: number, height: number): PNG {
  const result = new PNG({ width, height });
  PNG.bitblt(picture, result, 0, 0, picture.width, picture.height, 0, 0);
  return result;
}

function extent(before: PNG, after: PNG): Pick<Difference, 'depth' | 'box'> {
  let [depth, left, top, right, bottom] = [0, Infinity, Infinity, 0, 0];
  for (let at = 0; at < before.data.length; at++) {
    const change = Math.abs((before.data[at] ?? 0) - (after.data[at] ?? 0));
    if (change === 0) continue;
    const [x, y] = [(at >> 2) % before.width, Math.floor((at >> 2) / before.width)];
    depth = Math.max(depth, change);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return { depth, box: { x: left, y: top, width: right - left + 1, height: bottom - top + 1 } };
}

/** Compares exactly: one level in one channel of one pixel is a difference. */
export function compare(beforeFile: Buffer, afterFile: Buffer): Difference | undefined {
  if (beforeFile.equals(afterFile)) return undefined;
  const pictures = [PNG.sync.read(beforeFile), PNG.sync.read(afterFile)] as const;
  const width = Math.max(...pictures.map((picture) => picture.width));
  const height = Math.max(...pictures.map((picture) => picture.height));
  const [before, after] = [padded(pictures[0], width, height), padded(pictures[1], width, height)];
  if (before.data.equals(after.data)) return undefined;

  const marked = new PNG({ width, height });
  const options = {
    threshold: 0,
    includeAA: true,
    alpha: 0.2,
    diffColor: [230, 0, 126] as [number, number, number],
  };
  const pixels = pixelmatch(before.data, after.data, marked.data, width, height, options);
  return {
    pixels,
    ...extent(before, after),
    size: { width, height },
    image: PNG.sync.write(marked, { filterType: 1 }),
  };
}
