import type { Cell } from './cells.ts';

export const figureHeight = 40;
export const figureWidth = 21;
export const gap = 7;
export const colonWidth = 7;
/** Figures lean, as they do on a real display. This is how far the top stands to the right of the foot. */
export const lean = 3.4;

/** Corners as x, y, x, y. */
type Polygon = number[];

const top = [3.6, 0, 17.4, 0, 18.8, 1.3, 15.7, 4.6, 5.3, 4.6, 2.2, 1.3];
const upperLeft = [1.3, 2.2, 4.6, 5.5, 4.6, 16.9, 1.4, 19.4, 0, 18.2, 0, 3.6];
const middle = [2.5, 20, 5.3, 17.8, 15.7, 17.8, 18.5, 20, 15.7, 22.2, 5.3, 22.2];
const across = (shape: Polygon): Polygon => shape.map((at, index) => (index % 2 ? at : figureWidth - at));
const down = (shape: Polygon): Polygon => shape.map((at, index) => (index % 2 ? figureHeight - at : at));
const dot = (x: number, y: number): Polygon => [x, y, x + 4, y, x + 4, y + 4.2, x, y + 4.2];

const segmentShapes = [
  top,
  across(upperLeft),
  down(across(upperLeft)),
  down(top),
  down(upperLeft),
  upperLeft,
  middle,
];
const markShapes = { '': [], '.': [dot(22.6, 35.8)], ':': [dot(26, 10), dot(26, 26)] };

function trace(shape: Polygon, left: number): string {
  const placed = shape.map((at, index) =>
    index % 2 ? at : left + at + lean * (1 - (shape[index + 1] ?? 0) / figureHeight),
  );
  return `M${placed.map((at) => at.toFixed(2)).join(' ')}z`;
}

/** Two SVG paths for a whole display, however long it is. */
export function outline(cells: readonly Cell[]): { lit: string; unlit: string; width: number } {
  const paths = { lit: '', unlit: '' };
  let left = 0;
  for (const { segments, mark } of cells) {
    segmentShapes.forEach((shape, bit) => {
      paths[(segments >> bit) & 1 ? 'lit' : 'unlit'] += trace(shape, left);
    });
    for (const shape of markShapes[mark]) paths.lit += trace(shape, left);
    left += figureWidth + gap + (mark === ':' ? colonWidth : 0);
  }
  return { ...paths, width: left - gap + lean };
}
