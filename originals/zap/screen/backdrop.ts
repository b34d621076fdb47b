import type { Ink, Surface } from '../../shared/screen/index.ts';
import type { Layout } from './layout.ts';
import type { LookArt } from './look.ts';
import { tile } from './sheet.ts';

/** A rectangle with its corners stepped off. */
export function roundRect(
  surface: Surface,
  [x, y, width, height]: [number, number, number, number],
  radius: number,
  color: Ink,
  alpha = 1,
): void {
  for (let row = 0; row < radius; row++) {
    const inset = Math.round(radius - Math.sqrt(radius ** 2 - (radius - row - 0.5) ** 2));
    surface.rect(x + inset, y + row, width - 2 * inset, 1, color, alpha);
    surface.rect(x + inset, y + height - 1 - row, width - 2 * inset, 1, color, alpha);
  }
  surface.rect(x, y + radius, width, height - 2 * radius, color, alpha);
}

function paintJar(surface: Surface, { left, top, right, bottom }: Layout, art: LookArt): void {
  const [width, height] = [right - left, bottom - top];
  const neck = left + width / 2 - tile;
  const silhouette = (grow: number, color: Ink): void => {
    roundRect(
      surface,
      [left - grow, top - 2 - grow, width + 2 * grow, height + 2 + 2 * grow],
      3 + grow,
      color,
    );
    surface.rect(neck - 1 - grow, top - 16, 2 * tile + 2 + 2 * grow, 16, color);
  };
  silhouette(5, 'black');
  silhouette(4, art.glass);
  silhouette(2, 'haze');
  silhouette(1, 'night');
  surface.rect(left, top, width, height, art.glass, 0.05);
  for (let x = left + tile; x < right; x += 2 * tile) surface.rect(x, top, tile, height, 'dusk', 0.55);
  surface.rect(left - 4, top + 10, 1, 44, 'white');
  surface.rect(left - 4, top + 58, 1, 8, 'white');
  surface.rect(left + 6, top - 6, 22, 1, 'white');

  roundRect(surface, [neck - 10, top - 21, 2 * tile + 20, 10], 3, 'black');
  roundRect(surface, [neck - 9, top - 20, 2 * tile + 18, 8], 2, art.collar);
  surface.rect(neck - 7, top - 20, 2 * tile + 14, 1, 'white', 0.6);
  for (let x = neck - 6; x < neck + 2 * tile + 8; x += 4) surface.rect(x, top - 17, 1, 4, 'black', 0.3);
}

/** All that stands still: the look's scenery, and the empty jar in front of it. */
export function paintBackdrop(surface: Surface, layout: Layout, art: LookArt): void {
  art.paintScenery(surface);
  paintJar(surface, layout, art);
}
