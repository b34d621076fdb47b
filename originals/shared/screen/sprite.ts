import { slotOf, type Ink } from './palette.ts';

/** A picture in named colours. It holds no actual colour, so one sprite serves every finish. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** A palette slot for each pixel, row by row; 0 is clear. */
  readonly slots: Uint8Array;
}

/** The colour that each character stands for. `.` is always clear. */
export type Legend = Readonly<Record<string, Ink>>;

/** Makes a sprite from rows of characters: a list, or one text with white space between the rows. */
export function sprite(picture: string | readonly string[], legend: Legend): Sprite {
  const rows = typeof picture === 'string' ? picture.trim().split(/\s+/) : picture;
  const width = rows[0]?.length ?? 0;
  const slots = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width) {
      throw new RangeError(`Sprite row ${y + 1} (${row}) is ${row.length} wide, but the first is ${width}`);
    }
    for (let x = 0; x < width; x++) {
      const character = row.charAt(x);
      if (character === '.') continue;
      const ink = legend[character];
      if (!ink)
        throw new RangeError(`Sprite row ${y + 1} (${row}) has "${character}", which its legend lacks`);
      slots[y * width + x] = slotOf(ink);
    }
  });
  return { width, height: rows.length, slots };
}

/** A copy turned a quarter clockwise. */
export function turned({ width, height, slots }: Sprite): Sprite {
  return {
    width: height,
    height: width,
    slots: slots.map((_, at) => slots[(height - 1 - (at % height)) * width + Math.floor(at / height)] ?? 0),
  };
}

/** The eight neighbours of a pixel. */
export const around = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x || y);

const outlines = new WeakMap<Sprite, Sprite>();

/** The sprite's shape, grown by one pixel all round. It is for drawing in one colour. */
export function outlineOf(source: Sprite): Sprite {
  const known = outlines.get(source);
  if (known) return known;
  const [width, height] = [source.width + 2, source.height + 2];
  const slots = new Uint8Array(width * height);
  source.slots.forEach((slot, at) => {
    const centre = (Math.floor(at / source.width) + 1) * width + (at % source.width) + 1;
    if (slot) for (const { x, y } of around) slots[centre + y * width + x] = slot;
  });
  const outline = { width, height, slots };
  outlines.set(source, outline);
  return outline;
}
