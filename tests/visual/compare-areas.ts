/**
 * The gate's comparator. Machines disagree along every edge by more than a changed token moves a whole surface,
 * so no single threshold suits both: a slight difference counts only where it covers an area, and a line only
 * where it is stark.
 */
interface Picture {
  metadata: { width: number; height: number };
  data: ArrayLike<number>;
}

/** Levels out of 255, and how many pixels may pass. */
const slight = { levels: 4, allowed: 20 };
const stark = { levels: 96, allowed: 150 };

/** For each pixel, the largest difference in any one channel. */
function gapsBetween({ data: one }: Picture, { data: other }: Picture): Uint8Array {
  const gaps = new Uint8Array(one.length / 4);
  const gapAt = (index: number) => Math.abs(one[index]! - other[index]!);
  for (let start = 0; start < one.length; start += 4)
    gaps[start / 4] = Math.max(gapAt(start), gapAt(start + 1), gapAt(start + 2));
  return gaps;
}

export function compareAreas(reference: Picture, actual: Picture) {
  const { width, height } = reference.metadata;
  if (width !== actual.metadata.width || height !== actual.metadata.height) {
    return { pass: false, diff: null, message: `The picture is no longer ${width} by ${height}.` };
  }
  const gaps = gapsBetween(reference, actual);
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const diff = new Uint8Array(gaps.length * 4).fill(255);
  let inAreas = 0;
  let inLines = 0;
  for (let pixel = 0; pixel < gaps.length; pixel++) {
    const gap = gaps[pixel]!;
    if (gap <= slight.levels) continue;
    if (around.every((offset) => (gaps[pixel + offset] ?? 0) > slight.levels)) inAreas++;
    else if (gap > stark.levels) inLines++;
    else continue;
    diff.fill(0, pixel * 4 + 1, pixel * 4 + 3);
  }
  const pass = inAreas <= slight.allowed && inLines <= stark.allowed;
  return {
    pass,
    diff,
    message: pass ? null : `${inAreas} pixels differ within areas, and ${inLines} along lines.`,
  };
}

declare module 'vitest/browser' {
  interface ScreenshotComparatorRegistry {
    areas: Record<string, never>;
  }
}
