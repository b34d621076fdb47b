import { nextRandom } from '../../shared/engine/index.ts';
import type { Ink, PixelScreen } from '../../shared/game.ts';

/** Its middle, and its two radii. */
type Oval = [x: number, y: number, across: number, down: number];

/** A wash of colour in steps, from one strength at the top to another at the bottom. Print takes it paler. */
export function wash(screen: PixelScreen, color: Ink, top: number, bottom: number): void {
  const bands = 9;
  const band = Math.ceil(screen.height / bands);
  for (let index = 0; index < bands; index++) {
    const strength = top + ((bottom - top) * index) / (bands - 1);
    screen.rect(0, index * band, screen.width, band, color, screen.print ? strength / 3 : strength);
  }
}

/** Calls `draw` at places that look random, and are the same every time. */
export function scatter(
  { width, height }: PixelScreen,
  count: number,
  draw: (x: number, y: number, index: number) => void,
): void {
  const source = { random: count };
  for (let index = 0; index < count; index++) {
    draw(Math.floor(nextRandom(source) * width), Math.floor(nextRandom(source) * height), index);
  }
}

/** Rolling ground, `rise` pixels above the bottom edge, with a lighter crest. */
export function hills(screen: PixelScreen, rise: number, swell: number, color: Ink, crest = color): void {
  for (let x = 0; x < screen.width; x++) {
    const top = Math.round(screen.height - rise + swell * Math.sin(x / 17 + rise));
    screen.rect(x, top, 1, screen.height, color);
    screen.rect(x, top, 1, 2, crest);
  }
}

export function twinkle(screen: PixelScreen, x: number, y: number, color: Ink, alpha = 1): void {
  screen.rect(x - 1, y, 3, 1, color, alpha);
  screen.rect(x, y - 1, 1, 3, color, alpha);
}

/** A filled oval about a point. */
export function oval(screen: PixelScreen, [x, y, across, down]: Oval, color: Ink, alpha = 1): void {
  for (let row = -down; row < down; row++) {
    const half = Math.round(across * Math.sqrt(1 - ((row + 0.5) / down) ** 2));
    screen.rect(x - half, y + row, 2 * half, 1, color, alpha);
  }
}

/** A spire or a roof: its tip is at a point, and it grows `slope` pixels wider on each side with each row. */
export function peak(
  screen: PixelScreen,
  x: number,
  y: number,
  height: number,
  slope: number,
  color: Ink,
): void {
  for (let row = 0; row < height; row++) {
    const half = Math.ceil((row + 1) * slope);
    screen.rect(x - half, y + row, 2 * half, 1, color);
  }
}

/** A heap of discs, lit from above: a cloud, a bush or the crown of a tree. */
export function puff(screen: PixelScreen, x: number, y: number, size: number, light: Ink, shade: Ink): void {
  const lumps = [
    [-1.5, 0.35, 0.6],
    [1.5, 0.35, 0.6],
    [0.7, 0, 0.85],
    [-0.45, -0.15, 1],
  ] as const;
  for (const [across, down, radius] of lumps) {
    const [lumpX, lumpY] = [Math.round(x + across * size), Math.round(y + down * size)];
    screen.disc(lumpX, lumpY, radius * size, shade);
    screen.disc(lumpX - 1, lumpY - 2, radius * size - 2, light);
  }
}

/** Pushes back all that is drawn so far, as air does to what is far away. */
export function distance(screen: PixelScreen, strength: number): void {
  screen.rect(0, 0, screen.width, screen.height, 'night', screen.print ? strength + 0.3 : strength);
}
