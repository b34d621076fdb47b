import type { Ink, PixelScreen } from '../../shared/game.ts';
import type { Layout } from './layout.ts';
import type { LookArt } from './look.ts';
import { distance } from './scenery.ts';
import { tile } from './sheet.ts';

/** A rectangle with its corners stepped off. */
export function roundRect(
  screen: PixelScreen,
  [x, y, width, height]: [number, number, number, number],
  radius: number,
  color: Ink,
  alpha = 1,
): void {
  for (let row = 0; row < radius; row++) {
    const inset = insetAt(row, radius);
    screen.rect(x + inset, y + row, width - 2 * inset, 1, color, alpha);
    screen.rect(x + inset, y + height - 1 - row, width - 2 * inset, 1, color, alpha);
  }
  screen.rect(x, y + radius, width, height - 2 * radius, color, alpha);
}

/** A piece of wall, from the outside in. */
function wallCoats({ glass }: LookArt): Ink[] {
  return ['black', glass, glass, 'haze', 'black'];
}

/** How far the edge of a rounded rectangle is stepped in, `row` rows from its top or bottom. */
function insetAt(row: number, radius: number): number {
  return row >= radius ? 0 : Math.round(radius - Math.sqrt(radius ** 2 - (radius - row - 0.5) ** 2));
}

/** The glass: walls with nothing between them but a shade, so that the scenery shows and the pieces still stand out. */
function paintGlass(screen: PixelScreen, { left, top, right, bottom }: Layout, art: LookArt): void {
  const middle = (left + right) / 2;
  /** Half the width of the jar and its neck at a row, once grown by `grow` pixels. */
  const halfAt = (y: number, grow: number): number => {
    const fromEnd = Math.min(y - (top - 2 - grow), bottom + grow - 1 - y);
    const body = fromEnd < 0 ? 0 : middle - left + grow - insetAt(fromEnd, 3 + grow);
    return y < top ? Math.max(body, tile + 1 + grow) : body;
  };
  for (let y = top - 16; y < bottom + 5; y++) {
    wallCoats(art).forEach((color, coat) => {
      const [outer, inner] = [halfAt(y, 5 - coat), halfAt(y, 4 - coat)];
      for (const x of [middle - outer, middle + inner]) screen.rect(x, y, outer - inner, 1, color);
    });
    screen.rect(middle - halfAt(y, 0), y, 2 * halfAt(y, 0), 1, 'night', 0.4);
    screen.rect(middle - halfAt(y, 0), y, 2 * halfAt(y, 0), 1, art.glass, 0.05);
  }
  for (let x = left + tile; x < right; x += 2 * tile) screen.rect(x, top, tile, bottom - top, 'night', 0.16);
}

function paintJar(screen: PixelScreen, layout: Layout, art: LookArt): void {
  const { left, top, right } = layout;
  const neck = (left + right) / 2 - tile;
  paintGlass(screen, layout, art);
  screen.rect(left - 4, top + 10, 1, 44, 'white');
  screen.rect(left - 4, top + 58, 1, 8, 'white');
  screen.rect(left + 6, top - 6, 22, 1, 'white');

  roundRect(screen, [neck - 10, top - 21, 2 * tile + 20, 10], 3, 'black');
  roundRect(screen, [neck - 9, top - 20, 2 * tile + 18, 8], 2, art.collar);
  screen.rect(neck - 7, top - 20, 2 * tile + 14, 1, 'white', 0.6);
  for (let x = neck - 6; x < neck + 2 * tile + 8; x += 4) screen.rect(x, top - 17, 1, 4, 'black', 0.3);
}

/** All that stands still: the look's scenery, and the empty jar in front of it. */
export function paintBackdrop(screen: PixelScreen, layout: Layout, art: LookArt): void {
  art.paintScenery(screen);
  paintJar(screen, layout, art);
}

/** The scenery with no jar, dimmed behind the mascots. A win adds rays of light. */
export function paintEndingGround(screen: PixelScreen, art: LookArt, isWin: boolean): void {
  const { width, height } = screen;
  art.paintScenery(screen);
  distance(screen, 0.45);
  for (let y = 0; isWin && y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [across, down] = [x + 0.5 - width / 2, y + 0.5 - 0.3 * height];
      const strength = 0.3 * (1 - Math.hypot(across, down) / (0.7 * height));
      if (Math.cos(14 * Math.atan2(across, down)) > 0) screen.rect(x, y, 1, 1, 'yellow', strength);
    }
  }
}
