/** What the editor draws over the street: a grid, the cursor, and the brushes in the status bar. */
import type { Point } from '../../shared/engine/index.ts';
import { brushes, type Brush, type Draft } from '../editor/draft.ts';
import { columnCount, rowCount, tileSize, topOf } from '../engine/world.ts';
import { brushIcons } from './art/icons.ts';
import type { Format } from './format.ts';
import type { Overlay } from './overlay.ts';

const margin = 4;

/** On a phone the brushes have the whole bar. */
function slotWidth({ font }: Format): number {
  return font === 'tall' ? 26 : 20;
}

export function brushAt({ x, y }: Point, format: Format): Brush | undefined {
  const { scale, top } = format;
  return y < top * scale ? brushes[Math.floor((x / scale - margin) / slotWidth(format))] : undefined;
}

export function paintCursor({ screen }: Overlay, { brush, cursor, isDrawing }: Draft, origin: Point): void {
  screen.origin = origin;
  for (let column = 1; column < columnCount; column++) {
    for (let row = 1; row < rowCount; row++) screen.rect(column * tileSize, topOf(row), 1, 1, 'lit', 0.45);
  }
  const [x, y] = [cursor.x * tileSize, topOf(cursor.y)];
  screen.sprite(brushIcons[brush], x + 2, y + 2, { alpha: 0.75 });
  screen.frame(x - 2, y - 2, tileSize + 4, tileSize + 4, 'black');
  screen.frame(x - 1, y - 1, tileSize + 2, tileSize + 2, isDrawing ? 'red' : 'yellow');
  screen.frame(x, y, tileSize, tileSize, 'black');
  screen.origin = { x: 0, y: 0 };
}

/** Returns where the brushes end. */
export function paintBrushes(overlay: Overlay, chosen: Brush): number {
  const [width, { top }] = [slotWidth(overlay.format), overlay.format];
  overlay.statusBar();
  brushes.forEach((brush, index) => {
    const left = margin + index * width;
    overlay.rect(left + 1, 0, width - 2, top - 1, brush === chosen ? 'lit' : 'haze');
    if (brush === chosen) overlay.rect(left + width / 2 - 7, 1, 14, top - 3, 'haze');
    overlay.sprite(brushIcons[brush], left + width / 2 - 6, (top - 12) / 2);
  });
  return margin + brushes.length * width;
}
