/** The map itself: everything that Luke or the Crow can touch, in full colour over the muted backdrop. */
import type { PixelScreen } from '../../shared/game.ts';
import {
  columnCount,
  rowCount,
  streetY,
  tileIn,
  tiles,
  tileSize,
  topOf,
  worldWidth,
  type Rows,
} from '../engine/world.ts';
import { dispenser, door, eggs, nest } from './art/props.ts';

/** One tile's top left corner, and whether the tile at an offset is of the same kind. */
interface Cell {
  x: number;
  y: number;
  isLike: (dx: number, dy: number) => boolean;
}

type TilePainter = (screen: PixelScreen, cell: Cell) => void;

export const outlined = { outline: 'black' } as const;

function paintPavement(screen: PixelScreen, { x, y }: Cell): void {
  screen.rect(x, y - 1, tileSize, tileSize + 1, 'black');
  screen.rect(x, y, tileSize, 5, 'steel');
  screen.rect(x, y, tileSize, 1, 'white');
  screen.rect(x, y + 1, tileSize, 1, 'silver');
  if (x % 32 === 0) screen.rect(x, y + 1, 1, 4, 'slate');
  screen.rect(x, y + 6, tileSize, 10, 'coal');
  for (const [dx, dy, width] of [
    [0, 6, 15],
    [0, 11, 7],
    [8, 11, 8],
  ] as const)
    screen.rect(x + dx, y + dy, width, 4, 'slate');
}

const paintPlatform: TilePainter = (screen, cell) => {
  const { x, y, isLike } = cell;
  if (y === topOf(rowCount - 1)) return paintPavement(screen, cell);
  const [left, right] = [isLike(-1, 0) ? 0 : 1, isLike(1, 0) ? 0 : 1];
  screen.rect(x - left, y - 1, tileSize + left + right, 8, 'black');
  screen.rect(x, y, tileSize, 6, 'steel');
  screen.rect(x, y, tileSize, 3, 'silver');
  screen.rect(x, y, tileSize, 1, 'white');
  screen.rect(x + 15, y + 1, 1, 5, 'slate');
  screen.rect(x + 4, y + 7, 7, 4, 'black');
  screen.rect(x + 5, y + 6, 5, 2, 'slate');
  screen.rect(x + 6, y + 8, 3, 2, 'slate');
};

const paintLadder: TilePainter = (screen, { x, y, isLike }) => {
  const rise = isLike(0, -1) ? 0 : 3;
  for (const rung of [0, 5, 11]) {
    screen.rect(x + 3, y + rung, 10, 3, 'black');
    screen.rect(x + 3, y + rung, 10, 2, 'tan');
    screen.rect(x + 3, y + rung, 10, 1, 'yellow');
  }
  for (const rail of [1, 13]) {
    screen.rect(x + rail - 1, y - rise - (rise && 1), 4, tileSize + rise + (rise && 1), 'black');
    screen.rect(x + rail, y - rise, 2, tileSize + rise, 'tan');
    screen.rect(x + rail, y - rise, 1, tileSize + rise, 'yellow');
  }
};

/** Its sides slope outward, so the picture errs on the side of looking more dangerous than it is. */
const paintRoof: TilePainter = (screen, { x, y, isLike }) => {
  const overhang = (side: number, line: number): number => {
    if (isLike(side, 0)) return 0;
    const isStepped = isLike(side, 1) || (isLike(-side, -1) && !isLike(0, -1));
    if (isStepped) return line - 4;
    return isLike(0, 1) || isLike(0, -1) ? 0 : (line >> 1) - 2;
  };
  for (let line = 0; line < tileSize; line++) {
    const [from, to] = [x - overhang(-1, line), x + tileSize + overhang(1, line)];
    const isRidge = line < 2 && !isLike(0, -1) && !isLike(-1, -1) && !isLike(1, -1);
    const isGutter = line > 13 && !isLike(0, 1);
    if (line === 0 && isRidge) screen.rect(from, y - 1, to - from, 1, 'black');
    if (line === 15 && isGutter) screen.rect(from, y + tileSize, to - from, 1, 'black');
    for (let at = from; at < to; at++) {
      const [across, down] = [(at + 64 + (line & 4)) % 8, line % 4];
      const isSeam =
        down === 3
          ? across !== 0 && across !== 7
          : across === 0 || (down === 2 && (across === 1 || across === 7));
      const slate = isSeam ? 'maroon' : down === 0 && across > 1 && across < 5 ? 'orange' : 'red';
      screen.rect(
        at,
        y + line,
        1,
        1,
        isGutter ? (line === 14 ? 'tan' : 'umber') : isRidge ? 'orange' : slate,
      );
    }
    if (!isLike(-1, 0)) screen.rect(from - 1, y + line, 2, 1, 'black');
    if (!isLike(1, 0)) screen.rect(to - 1, y + line, 2, 1, 'black');
  }
};

const paintWall: TilePainter = (screen, { x, y }) => {
  screen.rect(x, y, tileSize, tileSize, 'umber');
  for (let line = 0; line < tileSize; line += 4) {
    const bricks =
      line % 8 === 0
        ? [
            [0, 7],
            [8, 7],
          ]
        : [
            [0, 3],
            [4, 7],
            [12, 4],
          ];
    for (const [dx = 0, width = 0] of bricks) screen.rect(x + dx, y + line, width, 3, 'clay', 0.7);
  }
};

const paintZone: TilePainter = (screen, { x, y, isLike }) => {
  screen.rect(x, y, tileSize, tileSize, 'yellow', 0.3);
  const color = screen.print ? 'orange' : 'yellow';
  for (let dash = 1; dash < tileSize; dash += 4) {
    if (!isLike(0, -1)) screen.rect(x + dash, y, 2, 1, color);
    if (!isLike(0, 1)) screen.rect(x + dash, y + 15, 2, 1, color);
    if (!isLike(-1, 0)) screen.rect(x, y + dash, 1, 2, color);
    if (!isLike(1, 0)) screen.rect(x + 15, y + dash, 1, 2, color);
  }
  // The door is drawn with the last of its four tiles.
  if (isLike(-1, 0) && isLike(0, -1) && isLike(-1, -1) && !isLike(1, 0) && !isLike(0, 1)) {
    screen.sprite(door, x - 13, y + tileSize - 1 - door.height, outlined);
  }
};

const paintNest: TilePainter = (screen, { x, y }) => {
  screen.sprite(eggs, x + 3, y + 7, outlined);
  screen.sprite(nest, x - 2, y + 8, outlined);
};

const paintDispenser: TilePainter = (screen, { x, y }) => {
  screen.sprite(dispenser, x + 1, y + tileSize - 1 - dispenser.height, outlined);
};

/** From back to front. */
const painters: [string, TilePainter][] = [
  [tiles.wall, paintWall],
  [tiles.zone, paintZone],
  [tiles.roof, paintRoof],
  [tiles.platform, paintPlatform],
  [tiles.ladder, paintLadder],
  [tiles.nest, paintNest],
  [tiles.dispenser, paintDispenser],
];

export function paintTiles(screen: PixelScreen, rows: Rows): void {
  screen.rect(0, streetY, worldWidth, tileSize, 'coal');
  for (let x = 0; x < worldWidth; x += 8) {
    for (const line of [1, 6, 11]) screen.rect(x + (line === 6 ? 4 : 0), streetY + line, 6, 3, 'slate', 0.4);
  }
  for (const [tile, paint] of painters) {
    for (let row = 0; row < rowCount; row++) {
      for (let column = 0; column < columnCount; column++) {
        const isLike = (dx: number, dy: number): boolean => tileIn(rows, column + dx, row + dy) === tile;
        if (isLike(0, 0)) paint(screen, { x: column * tileSize, y: topOf(row), isLike });
      }
    }
  }
}
