import { nextRandom } from '../../shared/engine/random.ts';
import type { Ink, Surface } from '../../shared/screen/index.ts';

/** A wash of colour in steps, from one strength at the top to another at the bottom. Print takes it paler. */
export function wash(surface: Surface, color: Ink, top: number, bottom: number): void {
  const bands = 9;
  const band = Math.ceil(surface.height / bands);
  for (let index = 0; index < bands; index++) {
    const strength = top + ((bottom - top) * index) / (bands - 1);
    surface.rect(0, index * band, surface.width, band, color, surface.print ? strength / 3 : strength);
  }
}

/** Calls `draw` at places that look random, and are the same every time. */
export function scatter(
  { width, height }: Surface,
  count: number,
  draw: (x: number, y: number, index: number) => void,
): void {
  const source = { random: count };
  for (let index = 0; index < count; index++) {
    draw(Math.floor(nextRandom(source) * width), Math.floor(nextRandom(source) * height), index);
  }
}

/** Rolling ground, `rise` pixels above the bottom edge, with a lighter crest. */
export function hills(surface: Surface, rise: number, swell: number, color: Ink, crest = color): void {
  for (let x = 0; x < surface.width; x++) {
    const top = Math.round(surface.height - rise + swell * Math.sin(x / 17 + rise));
    surface.rect(x, top, 1, surface.height, color);
    surface.rect(x, top, 1, 2, crest);
  }
}

export function twinkle(surface: Surface, x: number, y: number, color: Ink, alpha = 1): void {
  surface.rect(x - 1, y, 3, 1, color, alpha);
  surface.rect(x, y - 1, 1, 3, color, alpha);
}
