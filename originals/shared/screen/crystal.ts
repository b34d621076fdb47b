import { Damage, type Patch } from './damage.ts';

/** Time constants in seconds. A crystal opens faster than it shuts, so the trace lies behind what moves. */
const riseSeconds = 0.007;
const fallSeconds = 0.026;

/** A channel this close to its aim jumps the rest, which the eye cannot see. */
const nearEnough = 3;

function weightAfter(seconds: number, timeConstant: number): number {
  return Math.round(256 * (1 - Math.exp(-seconds / timeConstant)));
}

/** How far a channel moves in `seconds`, for each gap from -255 to 255. A table is faster than a choice. */
function fillMoves(moves: Int32Array, seconds: number): void {
  const [rise, fall] = [weightAfter(seconds, riseSeconds), weightAfter(seconds, fallSeconds)];
  for (let gap = -255; gap <= 255; gap++) {
    if (gap > nearEnough) moves[gap + 255] = (gap * rise + 255) >> 8;
    else moves[gap + 255] = gap < -nearEnough ? (gap * fall) >> 8 : gap;
  }
}

/** No channel moves past its aim, so none spills into the next. */
function approach(shown: number, aim: number, moves: Int32Array): number {
  const red = moves[255 + (aim & 255) - (shown & 255)] as number;
  const green = moves[255 + ((aim >> 8) & 255) - ((shown >> 8) & 255)] as number;
  const blue = moves[255 + ((aim >> 16) & 255) - ((shown >> 16) & 255)] as number;
  return (255 << 24) | (shown + red + (green << 8) + (blue << 16));
}

/** What a liquid-crystal panel shows: the picture it was sent, a little late. */
export class Crystal {
  readonly pixels: Int32Array;
  /** Whether it shows exactly the last picture. */
  settled = true;

  readonly #width: number;
  readonly #lagging: Damage;
  readonly #moves = new Int32Array(511);

  constructor(width: number, height: number) {
    this.#width = width;
    this.#lagging = new Damage(width, height);
    this.pixels = new Int32Array(width * height);
  }

  /**
   * Moves toward `picture` for `seconds`, or all the way if that is `Infinity`. Returns what changed.
   *
   * @param redrawn - Where the picture may differ from the last one. Without it, anywhere.
   */
  follow(picture: Int32Array, seconds: number, redrawn?: readonly Patch[]): Patch[] {
    if (redrawn) this.#lagging.addPatches(redrawn);
    else this.#lagging.addAll();
    fillMoves(this.#moves, seconds);
    this.settled = true;
    return this.#lagging
      .take()
      .map((patch) => this.#followPatch(picture, patch))
      .filter(({ width }) => width > 0);
  }

  #followPatch(picture: Int32Array, { x, y, width, height }: Patch): Patch {
    const { pixels } = this;
    const moves = this.#moves;
    let left = x + width;
    let right = x;
    let shortfall = 0;
    for (let row = y; row < y + height; row++) {
      const start = row * this.#width;
      for (let column = x; column < x + width; column++) {
        const shown = pixels[start + column] as number;
        const aim = picture[start + column] as number;
        if (shown === aim) continue;
        const moved = approach(shown, aim, moves);
        pixels[start + column] = moved;
        shortfall |= moved ^ aim;
        if (column < left) left = column;
        if (column >= right) right = column + 1;
      }
    }
    if (shortfall !== 0) {
      this.settled = false;
      this.#lagging.add(left, y, right, y + height);
    }
    return { x: left, y, width: right - left, height };
  }
}
