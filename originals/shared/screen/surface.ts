import { clamp } from '../engine/math.ts';
import { Backing } from './backing.ts';
import type { Patch } from './damage.ts';
import { headroom, lettering, type Font } from './font.ts';
import { gainsOf, poolOf, shine, type Lamps } from './light.ts';
import { mixPixels, slotOf, type Ink, type Palette } from './palette.ts';
import { around, outlineOf, type Sprite } from './sprite.ts';

export interface SpriteOptions {
  flipX?: boolean;
  flipY?: boolean;
  /** Draws every pixel in this one colour. */
  tint?: Ink;
  /** Colours to draw in place of others. */
  swap?: Partial<Record<Ink, Ink>>;
  /** Adds a line one pixel wide all round. */
  outline?: Ink;
  /** From 0 to 1. */
  alpha?: number;
  /** A whole number. */
  scale?: number;
}

export interface TextOptions extends Pick<SpriteOptions, 'outline' | 'alpha' | 'scale'> {
  color?: Ink;
  font?: Font;
  align?: 'left' | 'center' | 'right';
}

/** What a game on the pixel panel draws with. */
export type PixelScreen = Omit<Surface, 'pixels' | 'repaint'>;

export type Painter = (surface: Surface) => void;

const oneLamp: Lamps = { count: 1, across: 0, down: 0 };

function weightOf(alpha: number): number {
  return Math.round(256 * clamp(alpha, 0, 1));
}

/** A picture being drawn, in whole pixels. Positions are rounded, and whatever falls outside is cut off. */
export class Surface {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
  /** Added to every position, for a shake or a margin. `clear` leaves it as it is. */
  origin = { x: 0, y: 0 };

  readonly #palette: Palette;
  #colors: Int32Array;
  /** Serves one sprite at a time, since a new array for each costs more than drawing it. */
  readonly #changedColors: Int32Array;
  readonly #backing: Backing;
  readonly #layers = new Map<string, { key: unknown; surface: Surface }>();

  constructor(width: number, height: number, palette: Palette) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.#palette = palette;
    this.#colors = palette.pixels;
    this.#backing = new Backing(this);
    this.#changedColors = palette.pixels.slice();
  }

  /** Whether the finish prints flat on a light ground, where light and glow have no place. */
  get print(): boolean {
    return this.#palette.print;
  }

  /** Whatever `draw` draws keeps its own colours. A finish's tint is for scenery, not for players and pieces. */
  actors(draw: () => void): void {
    const before = this.#colors;
    this.#colors = this.#palette.actors;
    try {
      draw();
    } finally {
      this.#colors = before;
    }
  }

  clear(color: Ink = 'glass'): void {
    this.#backing.lay({ color: this.#pixel(color), left: 0, top: 0 });
  }

  rect(x: number, y: number, width: number, height: number, color: Ink, alpha = 1): void {
    const [left, top] = [Math.round(x + this.origin.x), Math.round(y + this.origin.y)];
    const [from, to] = [Math.max(left, 0), Math.min(left + Math.round(width), this.width)];
    const bottom = Math.min(top + Math.round(height), this.height);
    const [pixel, weight, { pixels }] = [this.#pixel(color), weightOf(alpha), this];
    this.#backing.mark(from, Math.max(top, 0), to, bottom);
    for (let row = Math.max(top, 0); row < bottom && from < to; row++) {
      const start = row * this.width;
      if (weight === 256) pixels.fill(pixel, start + from, start + to);
      else
        for (let at = start + from; at < start + to; at++)
          pixels[at] = mixPixels(pixels[at] ?? 0, pixel, weight);
    }
  }

  /** The edge of a rectangle, one pixel wide, inside its bounds. */
  frame(x: number, y: number, width: number, height: number, color: Ink, alpha = 1): void {
    this.rect(x, y, width, 1, color, alpha);
    this.rect(x, y + height - 1, width, 1, color, alpha);
    this.rect(x, y + 1, 1, height - 2, color, alpha);
    this.rect(x + width - 1, y + 1, 1, height - 2, color, alpha);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, color: Ink, alpha = 1): void {
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
    for (let step = 0; step <= steps; step++) {
      const along = step / (steps || 1);
      this.rect(fromX + (toX - fromX) * along, fromY + (toY - fromY) * along, 1, 1, color, alpha);
    }
  }

  /** A filled circle about the corner between four pixels. */
  disc(x: number, y: number, radius: number, color: Ink, alpha = 1): void {
    for (let row = -Math.ceil(radius); row < radius; row++) {
      const half = Math.round(Math.sqrt(Math.max(radius * radius - (row + 0.5) ** 2, 0)));
      this.rect(x - half, y + row, 2 * half, 1, color, alpha);
    }
  }

  /**
   * Shines a coloured light on what is already drawn, in rings that brighten toward the middle. At a
   * `strength` of 1 the middle is about twice as bright. A line of `lamps` costs less than a call for each.
   * Print has no light.
   */
  light(x: number, y: number, radius: number, color: Ink, strength = 1, lamps = oneLamp): void {
    if (this.print || strength <= 0) return;
    const { reach, width, height, rings } = poolOf(radius, lamps);
    const [left, top] = [Math.round(x + this.origin.x) - reach, Math.round(y + this.origin.y) - reach];
    const [from, to] = [Math.max(left, 0), Math.min(left + width, this.width)];
    const bottom = Math.min(top + height, this.height);
    const [gains, { pixels }] = [gainsOf(this.#pixel(color), strength), this];
    this.#backing.mark(from, Math.max(top, 0), to, bottom);
    for (let row = Math.max(top, 0); row < bottom; row++) {
      shine(pixels, row * this.width + from, rings, (row - top) * width + from - left, to - from, gains);
    }
  }

  /** Draws a sprite with its top left corner at a point. */
  sprite(sprite: Sprite, x: number, y: number, options: SpriteOptions = {}): void {
    const { outline, scale = 1, alpha = 1 } = options;
    const [left, top] = [Math.round(x + this.origin.x), Math.round(y + this.origin.y)];
    if (outline) {
      const ink = this.#colorsFor({ tint: outline });
      // One stamp of the outline's shape is the same as eight of the sprite, unless they show through each other.
      if (scale === 1 && alpha >= 1) this.#stamp(outlineOf(sprite), left - 1, top - 1, ink, options);
      else for (const offset of around) this.#stamp(sprite, left + offset.x, top + offset.y, ink, options);
    }
    this.#stamp(sprite, left, top, this.#colorsFor(options), options);
  }

  /** Writes one line in capitals, with their tops at `y`, and returns its width. */
  text(text: string, x: number, y: number, options: TextOptions = {}): number {
    const { color = 'lit', font, align = 'left', scale = 1 } = options;
    const line = lettering(text, font);
    const width = line.width * scale;
    const left = x - { left: 0, center: width >> 1, right: width }[align];
    this.sprite(line, left, y - headroom * scale, { ...options, tint: color });
    return width;
  }

  /**
   * Covers the whole surface with a picture that is kept under `name`, and painted again only when `key`
   * or the finish changes. Moved by `origin`, it leaves glass behind it. A world to scroll over has a `size` of its own.
   */
  layer(name: string, key: unknown, painter: Painter, size: { width: number; height: number } = this): void {
    let layer = this.#layers.get(name);
    if (!layer || layer.key !== key) {
      layer = { key, surface: layer?.surface ?? new Surface(size.width, size.height, this.#palette) };
      // A painter that throws must not leave half a picture under the old key.
      this.#layers.delete(name);
      layer.surface.repaint(painter);
      this.#layers.set(name, layer);
    }
    const [left, top] = [Math.round(this.origin.x), Math.round(this.origin.y)];
    this.#backing.lay({ color: this.#pixel('glass'), layer, left, top });
  }

  /** Starts a new picture on bare glass. Returns where it may differ from the last. */
  repaint(painter: Painter): Patch[] {
    this.origin = { x: 0, y: 0 };
    this.#backing.begin({ color: this.#pixel('glass'), left: 0, top: 0 });
    painter(this);
    return this.#backing.finish();
  }

  #stamp(sprite: Sprite, left: number, top: number, colors: Int32Array, options: SpriteOptions): void {
    const { flipX, flipY, scale = 1, alpha = 1 } = options;
    const { width, height, slots } = sprite;
    const [from, to] = [Math.max(left, 0), Math.min(left + width * scale, this.width)];
    const bottom = Math.min(top + height * scale, this.height);
    const [weight, way, { pixels }] = [weightOf(alpha), flipX ? -1 : 1, this];
    this.#backing.mark(from, Math.max(top, 0), to, bottom);
    for (let row = Math.max(top, 0); row < bottom; row++) {
      const down = ((row - top) / scale) | 0;
      const first = (flipY ? height - 1 - down : down) * width + (flipX ? width - 1 : 0);
      const start = row * this.width;
      // Nearly every sprite is solid and life-size, and a loop with fewer choices runs faster.
      if (scale === 1 && weight === 256) {
        for (let at = start + from, inSprite = first + way * (from - left); at < start + to; at++) {
          const slot = slots[inSprite] as number;
          if (slot !== 0) pixels[at] = colors[slot] as number;
          inSprite += way;
        }
        continue;
      }
      for (let column = from; column < to; column++) {
        const slot = slots[first + way * (((column - left) / scale) | 0)] as number;
        if (slot === 0) continue;
        const at = start + column;
        const color = colors[slot] as number;
        pixels[at] = weight === 256 ? color : mixPixels(pixels[at] as number, color, weight);
      }
    }
  }

  #pixel(color: Ink): number {
    return this.#colors[slotOf(color)] ?? 0;
  }

  #colorsFor({ tint, swap }: SpriteOptions): Int32Array {
    const pixels = this.#colors;
    if (tint) return this.#changedColors.fill(this.#pixel(tint));
    if (!swap) return pixels;
    const colors = this.#changedColors;
    colors.set(pixels);
    for (const [from, to] of Object.entries(swap)) colors[slotOf(from as Ink)] = this.#pixel(to);
    return colors;
  }
}
