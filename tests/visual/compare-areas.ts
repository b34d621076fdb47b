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

export function compareAreas(reference: Picture, actual: Picture) {
  const { width, height } = reference.metadata;
  if (width !== actual.metadata.width || height !== actual.metadata.height) {
    return { pass: false, diff: null, message: `The picture is no longer ${width} by ${height}.` };
  }
  const gaps = Uint8Array.from({ length: width * height }, (_, pixel) => {
    const gap = (channel: number) =>
      Math.abs(reference.data[pixel * 4 + channel]! - actual.data[pixel * 4 + channel]!);
    return Math.max(gap(0), gap(1), gap(2));
  });
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const diff = new Uint8Array(gaps.length * 4).fill(255);
  let inAreas = 0;
  let inLines = 0;
  gaps.forEach((gap, pixel) => {
    if (around.every((offset) => (gaps[pixel + offset] ?? 0) > slight.levels)) inAreas++;
    else if (gap > stark.levels) inLines++;
    else return;
    diff.set([255, 0, 0], pixel * 4);
  });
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
