import { fontRows, textColumns } from '../../../kit/parts/matrix/dot-font.ts';
import type { Size } from './screen.ts';

/** What a game on a dot matrix draws with. A level is a brightness from 0 to 1. Dots outside are left out. */
export interface DotScreen extends Readonly<Size> {
  dot(x: number, y: number, level?: number): void;
  /** A dot that is hollow. */
  ring(x: number, y: number, level?: number): void;
  /** Writes in the middle of the matrix, seven dots high. */
  text(text: string, level?: number): void;
}

export class DotPicture implements DotScreen {
  readonly width: number;
  readonly height: number;
  readonly levels: number[];
  readonly rings: number[] = [];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.levels = Array<number>(width * height).fill(0);
  }

  dot(x: number, y: number, level = 1): void {
    const index = this.#indexOf(x, y);
    if (index !== undefined) this.levels[index] = level;
  }

  ring(x: number, y: number, level = 1): void {
    const index = this.#indexOf(x, y);
    if (index !== undefined) this.rings.push(index);
    this.dot(x, y, level);
  }

  text(text: string, level = 1): void {
    const masks = textColumns(text);
    const [left, top] = [
      Math.ceil((this.width - masks.length) / 2),
      Math.floor((this.height - fontRows) / 2),
    ];
    masks.forEach((mask, column) => {
      for (let row = 0; row < fontRows; row++)
        if ((mask >> row) & 1) this.dot(left + column, top + row, level);
    });
  }

  #indexOf(x: number, y: number): number | undefined {
    const [column, row] = [Math.round(x), Math.round(y)];
    const isInside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return isInside ? row * this.width + column : undefined;
  }
}
