import type { Rgb } from '../../../kit/controllers/token-reader.ts';
import { art, type ArtColor } from '../../../tokens/generated/variables.ts';
import { untinted } from './untint.ts';

/** A colour of the art palette, the finish's bare `glass`, or its `lit` colour, which always reads on glass. */
export type Ink = ArtColor | 'glass' | 'lit';

export const inks = [...Object.keys(art), 'glass', 'lit'] as readonly Ink[];

export interface Palette {
  /** One pixel for each ink, at its `slotOf`. */
  readonly pixels: Int32Array;
  /** The same without the finish's tint. */
  readonly actors: Int32Array;
  /** Whether the finish prints flat on a light ground. */
  readonly print: boolean;
}

const slots = new Map(inks.map((ink, index) => [ink, index + 1]));

/** Slot 0 is kept for a sprite's clear pixels. */
export function slotOf(ink: Ink): number {
  const slot = slots.get(ink);
  if (!slot) throw new RangeError(`${ink} is not a colour. Use one of: ${inks.join(', ')}`);
  return slot;
}

/** An opaque pixel as `ImageData` holds it, read as one little-endian number. */
export function pixelOf([red, green, blue]: Rgb): number {
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

/** `weight` runs from 0 to 256. Red and blue are mixed in one multiplication. */
export function mixPixels(under: number, over: number, weight: number): number {
  const rest = 256 - weight;
  const redBlue = Math.imul(under & 0xff00ff, rest) + Math.imul(over & 0xff00ff, weight);
  const green = (under & 0xff00) * rest + (over & 0xff00) * weight;
  return (255 << 24) | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}

export function createPalette(colors: Record<Ink, Rgb>, print: boolean, isTinted = false): Palette {
  // A crystal shows black by shutting out the backlight, which leaves only the glass.
  const shown = print ? colors : { ...colors, black: colors.glass };
  const pixelsOf = (set: Record<Ink, Rgb>): Int32Array =>
    Int32Array.from([0, ...inks.map((ink) => pixelOf(set[ink]))]);
  const actors = isTinted ? { ...untinted(shown), black: shown.black } : shown;
  return { pixels: pixelsOf(shown), actors: pixelsOf(actors), print };
}
