export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
}

const tileWidth = 32;
const tileHeight = 16;

/** Which tiles of a picture need work. Most of a picture is still, and is best not even read. */
export class Damage {
  readonly #width: number;
  readonly #height: number;
  readonly #columns: number;
  readonly #marks: Uint8Array;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#columns = Math.ceil(width / tileWidth);
    this.#marks = new Uint8Array(this.#columns * Math.ceil(height / tileHeight));
  }

  /** Marks a rectangle, which must lie within the picture. An empty one marks nothing. */
  add(left: number, top: number, right: number, bottom: number): void {
    if (!(left < right && top < bottom)) return;
    for (let row = Math.floor(top / tileHeight); row * tileHeight < bottom; row++) {
      for (let column = Math.floor(left / tileWidth); column * tileWidth < right; column++) {
        this.#marks[row * this.#columns + column] = 1;
      }
    }
  }

  addPatches(patches: readonly Patch[]): void {
    for (const { x, y, width, height } of patches) this.add(x, y, x + width, y + height);
  }

  addAll(): void {
    this.#marks.fill(1);
  }

  /** Each run of marked tiles along a row. It leaves none marked. */
  take(): Patch[] {
    const marks = this.#marks;
    const patches: Patch[] = [];
    for (let first = marks.indexOf(1); first >= 0; first = marks.indexOf(1, first)) {
      let end = first + 1;
      while (marks[end] === 1 && end % this.#columns !== 0) end++;
      marks.fill(0, first, end);
      const x = (first % this.#columns) * tileWidth;
      const y = Math.floor(first / this.#columns) * tileHeight;
      const width = Math.min((end - first) * tileWidth, this.#width - x);
      patches.push({ x, y, width, height: Math.min(tileHeight, this.#height - y) });
    }
    return patches;
  }
}
