export const directions = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof directions)[number];

export interface Point {
  x: number;
  y: number;
}

/** One cell in each direction. Rows count downward. */
export const offsets: Readonly<Record<Direction, Readonly<Point>>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const opposite: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  right: 'left',
  down: 'up',
  left: 'right',
};
