import { magnitude } from '../engine/math.ts';

const ringCount = 5;

/** Even the darkest ground gives back this much of a light, out of 255. */
const leastReflection = 22;

/** Gains are whole numbers with this many bits after the point. */
const gainBits = 16;

/** A radius that changes in every frame would otherwise fill the memory. */
const mostPools = 64;

/** Lamps in a line: how many, and how far each is to the right of the last and below it, in whole pixels. */
export interface Lamps {
  count: number;
  across: number;
  down: number;
}

/** Each pixel has its ring, counted from the edge, or 0 outside the light. Where lamps overlap, rings add up. */
interface Pool {
  /** From the top and the left to the first lamp. */
  reach: number;
  width: number;
  height: number;
  rings: Uint8Array;
}

const pools = new Map<string, Pool>();

function createPool(radius: number, { count, across, down }: Lamps): Pool {
  const reach = Math.max(Math.ceil(radius), 0);
  const side = 2 * reach;
  const [width, height] = [side + (count - 1) * across, side + (count - 1) * down];
  const rings = new Uint8Array(width * height);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const distance = magnitude(x + 0.5 - reach, y + 0.5 - reach);
      const ring = Math.max(Math.ceil((1 - distance / radius) * ringCount), 0);
      for (let lamp = 0; lamp < count; lamp++) rings[(y + lamp * down) * width + x + lamp * across]! += ring;
    }
  }
  return { reach, width, height, rings };
}

export function poolOf(radius: number, lamps: Lamps): Pool {
  const key = `${radius} ${lamps.count} ${lamps.across} ${lamps.down}`;
  const pool = pools.get(key) ?? createPool(radius, lamps);
  if (pools.size > mostPools) pools.clear();
  pools.set(key, pool);
  return pool;
}

/** What each ring of a light adds, as a share of the ground's own colour. */
interface Gains {
  red: number;
  green: number;
  blue: number;
}

export function gainsOf(light: number, strength: number): Gains {
  const gain = (shift: number): number =>
    Math.ceil(((((light >> shift) & 255) / 255) ** 2 * strength * 2 ** gainBits) / ringCount);
  return { red: gain(0), green: gain(8), blue: gain(16) };
}

/** A surface gives back a light in proportion to its own colour, so texture shows where a wash would hide it. */
function litChannel(under: number, gain: number): number {
  return Math.min(under + (Math.imul(under + leastReflection, gain) >> gainBits), 255);
}

/** Lights `length` pixels of a row from `start`, by a pool's rings from `inPool`. */
export function shine(
  pixels: Int32Array,
  start: number,
  rings: Uint8Array,
  inPool: number,
  length: number,
  { red, green, blue }: Gains,
): void {
  for (let along = 0; along < length; along++) {
    const ring = rings[inPool + along] as number;
    if (ring === 0) continue;
    const under = pixels[start + along] as number;
    pixels[start + along] =
      (255 << 24) |
      (litChannel((under >> 16) & 255, Math.imul(blue, ring)) << 16) |
      (litChannel((under >> 8) & 255, Math.imul(green, ring)) << 8) |
      litChannel(under & 255, Math.imul(red, ring));
  }
}
