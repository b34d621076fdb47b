import type { Cell } from './cells.ts';
import type { SegmentCount } from './glyphs.ts';

export const figureHeight = 40;
export const figureWidths = { 7: 21, 14: 26 };
export const gap = 7;
export const colonWidth = 7;
/** Figures lean, as they do on a real display. This is how far the top stands to the right of the foot. */
export const lean = 3.4;

export interface Outline {
  lit: string;
  unlit: string;
  width: number;
}

/** Corners as x, y, x, y. */
type Polygon = number[];

interface Figure {
  width: number;
  shapes: Polygon[];
  marks: Record<Cell['mark'], Polygon[]>;
}

const down = (shape: Polygon): Polygon => shape.map((at, index) => (index % 2 ? figureHeight - at : at));
const dot = (x: number, y: number): Polygon => [x, y, x + 4, y, x + 4, y + 4.2, x, y + 4.2];

/** A figure is symmetrical, so a few shapes give them all, in the order of `segmentNames`. */
function figure(
  width: number,
  top: Polygon,
  side: Polygon,
  middle: Polygon,
  fan?: [Polygon, Polygon],
): Figure {
  const across = (shape: Polygon): Polygon => shape.map((at, index) => (index % 2 ? at : width - at));
  const shapes = [top, across(side), down(across(side)), down(top), down(side), side, middle];
  if (fan) {
    const above = [...fan, across(fan[0])];
    shapes.push(across(middle), ...above, ...above.map(down));
  }
  const x = width + 1.6;
  const marks = {
    '': [],
    '.': [dot(x, 35.8)],
    ',': [[x, 35.8, x + 4, 35.8, x + 4, 40, x + 1, 45, x - 1, 45, x + 1, 40, x, 40]],
    ':': [dot(width + 5, 10), dot(width + 5, 26)],
    '!': [[4, 0, 8, 0, 7.5, 30, 4.5, 30], dot(4, 35.8)],
  };
  return { width, shapes, marks };
}

const figures = {
  7: figure(
    figureWidths[7],
    [3.6, 0, 17.4, 0, 18.8, 1.3, 15.7, 4.6, 5.3, 4.6, 2.2, 1.3],
    [1.3, 2.2, 4.6, 5.5, 4.6, 16.9, 1.4, 19.4, 0, 18.2, 0, 3.6],
    [2.5, 20, 5.3, 17.8, 15.7, 17.8, 18.5, 20, 15.7, 22.2, 5.3, 22.2],
  ),
  14: figure(
    figureWidths[14],
    [2.8, 0, 23.2, 0, 24.3, 1, 21.4, 3.8, 4.6, 3.8, 1.7, 1],
    [1, 1.7, 3.8, 4.6, 3.8, 17.4, 1.3, 19.5, 0, 18.5, 0, 2.8],
    [2.2, 20, 4.4, 18.2, 10.7, 18.2, 12.5, 20, 10.7, 21.8, 4.4, 21.8],
    [
      [4.5, 4.5, 6.7, 4.5, 10.6, 12.8, 10.6, 17.5, 8.6, 17.5, 4.5, 9.2],
      [11.2, 4.5, 14.8, 4.5, 14.8, 17.6, 13, 19.4, 11.2, 17.6],
    ],
  ),
};

function trace(shape: Polygon, left: number): string {
  const placed = shape.map((at, index) =>
    index % 2 ? at : left + at + lean * (1 - (shape[index + 1] ?? 0) / figureHeight),
  );
  return `M${placed.map((at) => at.toFixed(2)).join(' ')}z`;
}

/** Two SVG paths for a whole display, however long it is. */
export function outline(cells: readonly Cell[], count: SegmentCount): Outline {
  const { width, shapes, marks } = figures[count];
  const paths = { lit: '', unlit: '' };
  let left = 0;
  for (const { segments, mark } of cells) {
    shapes.forEach((shape, bit) => {
      paths[(segments >> bit) & 1 ? 'lit' : 'unlit'] += trace(shape, left);
    });
    for (const shape of marks[mark]) paths.lit += trace(shape, left);
    left += width + gap + (mark === ':' ? colonWidth : 0);
  }
  return { ...paths, width: left - gap + lean };
}
