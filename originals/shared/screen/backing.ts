import { Damage, type Patch } from './damage.ts';

interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** What covers a whole picture: one colour, and perhaps a layer over it, moved by `left` and `top`. */
export interface Ground {
  color: number;
  /** A new object whenever its pixels have changed. */
  layer?: { surface: Picture };
  left: number;
  top: number;
}

function isSame(one: Ground, other: Ground | undefined): boolean {
  return (
    one.color === other?.color &&
    one.layer === other.layer &&
    one.left === other.left &&
    one.top === other.top
  );
}

/** Lays the ground under a picture. While that stays the same, it mends only what was drawn over. */
export class Backing {
  readonly #picture: Picture;
  readonly #drawnOver: Damage;
  readonly #changed: Damage;
  #laid: Ground | undefined;
  #owed: Ground | undefined;

  constructor(picture: Picture) {
    this.#picture = picture;
    this.#drawnOver = new Damage(picture.width, picture.height);
    this.#changed = new Damage(picture.width, picture.height);
  }

  /** Lays a ground before the next mark is made, unless another has been laid by then. */
  begin(ground: Ground): void {
    this.#owed = ground;
  }

  lay(ground: Ground): void {
    if (!isSame(ground, this.#laid)) this.#drawnOver.addAll();
    this.#laid = ground;
    this.#owed = undefined;
    const patches = this.#drawnOver.take();
    for (const patch of patches) this.#mend(patch, ground);
    this.#changed.addPatches(patches);
  }

  /** Call before drawing in a rectangle. */
  mark(left: number, top: number, right: number, bottom: number): void {
    if (this.#owed) this.lay(this.#owed);
    this.#drawnOver.add(left, top, right, bottom);
    this.#changed.add(left, top, right, bottom);
  }

  /** Where pixels may have changed since the last call. */
  finish(): Patch[] {
    if (this.#owed) this.lay(this.#owed);
    return this.#changed.take();
  }

  #mend(patch: Patch, { color, layer, left, top }: Ground): void {
    const { pixels, width } = this.#picture;
    const over = layer?.surface ?? this.#picture;
    const right = patch.x + patch.width;
    const [from, to] = [Math.max(patch.x, left), Math.min(right, over.width + left)];
    for (let row = patch.y; row < patch.y + patch.height; row++) {
      const start = row * width;
      const source = from < to && row >= top && row < over.height + top ? layer?.surface.pixels : undefined;
      if (!source || to - from < patch.width) pixels.fill(color, start + patch.x, start + right);
      const sourceStart = (row - top) * over.width - left;
      if (source) pixels.set(source.subarray(sourceStart + from, sourceStart + to), start + from);
    }
  }
}
