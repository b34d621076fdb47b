/** Reads what the browser really drew. */
import { wcagContrast } from 'culori';
import { page } from 'vitest/browser';

export type Pixel = [red: number, green: number, blue: number];

export async function photograph(element: Element) {
  const base64 = await page.screenshot({ element, save: false });
  const image = new Image();
  image.src = `data:image/png;base64,${base64}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  const { data, width } = context.getImageData(0, 0, image.width, image.height);
  const frame = element.getBoundingClientRect();
  const scale = width / Math.ceil(frame.width);
  /** The pixel under a point of the page. */
  const at = (x: number, y: number) => {
    const start = 4 * (Math.floor((y - frame.top) * scale) * width + Math.floor((x - frame.left) * scale));
    return [...data.subarray(start, start + 3)] as Pixel;
  };
  return { data, at };
}

export function contrast(one: Pixel, other: Pixel) {
  const color = ([r, g, b]: Pixel) => ({ mode: 'rgb' as const, r: r / 255, g: g / 255, b: b / 255 });
  return wcagContrast(color(one), color(other));
}

/** How many pixels differ by more than `levels` out of 255. */
export function countChanged(
  before: { data: Uint8ClampedArray },
  after: { data: Uint8ClampedArray },
  levels = 0,
) {
  let changed = 0;
  for (let start = 0; start < before.data.length; start += 4) {
    const differs = (channel: number) =>
      Math.abs(before.data[start + channel]! - after.data[start + channel]!) > levels;
    if (differs(0) || differs(1) || differs(2)) changed++;
  }
  return changed;
}
