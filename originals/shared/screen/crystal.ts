export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Time constants in seconds. A crystal opens faster than it shuts, so the trace lies behind what moves. */
const riseSeconds = 0.007;
const fallSeconds = 0.026;

/** Changes are reported in bands of this many rows, so that a small one is cheap to show. */
const bandRows = 16;

/** A channel this close to its aim jumps the rest, which the eye cannot see. */
const nearEnough = 3;

function weightAfter(seconds: number, timeConstant: number): number {
  return Math.round(256 * (1 - Math.exp(-seconds / timeConstant)));
}

function approach(shown: number, aim: number, rise: number, fall: number): number {
  const gap = aim - shown;
  if (gap > nearEnough) return shown + ((gap * rise + 255) >> 8);
  return gap < -nearEnough ? shown + ((gap * fall) >> 8) : aim;
}

function approachPixel(shown: number, aim: number, rise: number, fall: number): number {
  return (
    (255 << 24) |
    (approach((shown >> 16) & 255, (aim >> 16) & 255, rise, fall) << 16) |
    (approach((shown >> 8) & 255, (aim >> 8) & 255, rise, fall) << 8) |
    approach(shown & 255, aim & 255, rise, fall)
  );
}

/** The first index at which two pictures differ, or `end`. Most of a picture is still, so it strides. */
function nextChange(shown: Int32Array, aim: Int32Array, start: number, end: number): number {
  let at = start;
  while (
    at + 4 <= end &&
    shown[at] === aim[at] &&
    shown[at + 1] === aim[at + 1] &&
    shown[at + 2] === aim[at + 2] &&
    shown[at + 3] === aim[at + 3]
  )
    at += 4;
  while (at < end && shown[at] === aim[at]) at++;
  return at;
}

/** What a liquid-crystal panel shows: the picture it was sent, a little late. */
export class Crystal {
  readonly pixels: Int32Array;
  /** Whether it shows exactly the last picture. */
  settled = true;

  readonly #width: number;
  readonly #height: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.pixels = new Int32Array(width * height);
  }

  /** Moves toward `picture` for `seconds`, or all the way if that is `Infinity`. Returns what changed. */
  follow(picture: Int32Array, seconds: number): Patch[] {
    const [rise, fall] = [weightAfter(seconds, riseSeconds), weightAfter(seconds, fallSeconds)];
    const patches: Patch[] = [];
    this.settled = true;
    for (let top = 0; top < this.#height; top += bandRows) {
      const patch = this.#followBand(picture, top, rise, fall);
      if (patch.width > 0) patches.push(patch);
    }
    return patches;
  }

  #followBand(picture: Int32Array, top: number, rise: number, fall: number): Patch {
    const { pixels } = this;
    const width = this.#width;
    const height = Math.min(bandRows, this.#height - top);
    let left = width;
    let right = 0;
    for (let start = top * width; start < (top + height) * width; start += width) {
      const end = start + width;
      for (let at = nextChange(pixels, picture, start, end); at < end;) {
        left = Math.min(left, at - start);
        for (; at < end && pixels[at] !== picture[at]; at++) {
          pixels[at] = approachPixel(pixels[at] as number, picture[at] as number, rise, fall);
          if (pixels[at] !== picture[at]) this.settled = false;
        }
        right = Math.max(right, at - start);
        at = nextChange(pixels, picture, at, end);
      }
    }
    return { x: left, y: top, width: right - left, height };
  }
}
