import type { Point } from '../../shared/engine/index.ts';
import type { PixelScreen } from '../../shared/game.ts';
import { beside, cellPixels, cells, includes, rows, tileAt } from '../engine/grid.ts';
import type { TampState } from '../engine/types.ts';
import { brazier } from './art/deep.ts';
import { grit, prop, rails, rock, rubble, wallLamp } from './art/mine.ts';
import { cornerOf, margin, pick, scatter, screenHeight, screenWidth } from './places.ts';
import { sceneryOf } from './scenery.ts';
import { paintSeamFloor } from './seam.ts';

const propColumns = [20, 84, 132, 196];
const lampColumns = [56, 168];

function isSolid({ tiles }: TampState, cell: Point): boolean {
  const tile = tileAt(tiles, cell);
  return tile === 'pillar' || tile === 'brick';
}

function paintBareFloor(screen: PixelScreen, state: TampState): void {
  const { level, seam } = state;
  const { floor, lamps } = sceneryOf(state);
  // Only the first seam has a disused track, which would be taken for a cart's anywhere else.
  const trackRow = floor ? undefined : 2 + 2 * ((level + 1) % ((rows - 3) / 2));
  screen.clear('dusk');
  for (const cell of cells) {
    const { x, y } = cornerOf(cell);
    const chance = scatter(cell, level);
    screen.rect(x, y, cellPixels, cellPixels, 'haze', (cell.x + cell.y) % 2 === 0 ? 0.42 : 0.18);
    if (floor) screen.rect(x, y, cellPixels, cellPixels, floor, screen.print ? 0.12 : 0.3);
    if (cell.y === trackRow) screen.sprite(rails, x, y + 4);
    else screen.sprite(pick(grit, chance), x + 1 + ((chance >> 3) % 8), y + 4 + ((chance >> 7) % 6));
  }
  if (seam) paintSeamFloor(screen, seam);
  paintWalls(screen, state);
  if (lamps) for (const x of lampColumns) screen.sprite(wallLamp, x - 3, 6, { swap: { yellow: lamps } });
}

/** The floor with the rubble and shadows that lie on it, which change when a brick falls. */
export function paintFloor(screen: PixelScreen, state: TampState): void {
  screen.layer('floor', `${state.level} ${state.seam?.name}`, (floor) => paintBareFloor(floor, state));
  for (const cell of cells) {
    const { x, y } = cornerOf(cell);
    const flipX = scatter(cell, state.level) % 2 === 0;
    if (tileAt(state.tiles, cell) === 'rubble') screen.sprite(rubble, x, y, { flipX });
    if (screen.print) continue;
    if (isSolid(state, beside(cell, 'up'))) screen.rect(x, y, cellPixels, 4, 'black', 0.45);
    if (isSolid(state, beside(cell, 'left'))) screen.rect(x, y, 2, cellPixels, 'black', 0.25);
  }
}

function paintWalls(screen: PixelScreen, state: TampState): void {
  const { wall, hasProps } = sceneryOf(state);
  const right = screenWidth - margin.side;
  const bottom = screenHeight - margin.bottom;
  for (let x = 0; x < screenWidth; x += rock.width) {
    screen.sprite(rock, x, 0);
    screen.sprite(rock, x, bottom, { flipX: x % 32 === 0 });
  }
  for (let x = margin.side; x < right; x += wall.width) screen.sprite(wall, x, margin.top - wall.height);
  if (hasProps) for (const x of propColumns) screen.sprite(prop, x, margin.top - prop.height);
  for (let y = 0; y < bottom; y += rock.height) {
    screen.sprite(rock, margin.side - rock.width, y, { flipX: y % 16 === 0 });
    screen.sprite(rock, right, y, { flipX: y % 24 === 0 });
  }
  screen.frame(margin.side - 2, 2, right - margin.side + 4, bottom, 'slate');
  screen.frame(margin.side - 1, 3, right - margin.side + 2, bottom - 2, 'black');
}

export function paintBlocks(screen: PixelScreen, state: TampState): void {
  const { tiles, level, seam } = state;
  const { pillars, bricks, lamps } = sceneryOf(state);
  for (const cell of cells) {
    const tile = tileAt(tiles, cell);
    if (tile !== 'pillar' && tile !== 'brick') continue;
    const { x, y } = cornerOf(cell);
    const choices = includes(seam?.braziers, cell) ? [brazier] : tile === 'pillar' ? pillars : bricks;
    screen.sprite(pick(choices, scatter(cell, level)), x, y);
  }
  if (lamps) for (const x of lampColumns) screen.light(x, 10, 34, lamps, 0.9);
}
