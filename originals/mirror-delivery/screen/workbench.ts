/** What the editor draws over the street: a grid, the cursor, and the brushes in the status row. */
import type { Point } from '../../shared/engine/direction.ts';
import type { Surface } from '../../shared/screen/index.ts';
import { brushes, type Brush, type Draft } from '../editor/draft.ts';
import { formatTime } from '../editor/fields.ts';
import { columnCount, rowCount, tileSize, topOf, worldWidth } from '../engine/world.ts';
import type { Words } from '../messages.ts';
import { brushIcons } from './art/icons.ts';
import { fitted } from './lettering.ts';
import { paintStatusBar } from './street.ts';

const slotWidth = 20;
const margin = 4;

export function brushAt({ x, y }: Point): Brush | undefined {
  return y < tileSize ? brushes[Math.floor((x - margin) / slotWidth)] : undefined;
}

export function paintWorkbench(
  surface: Surface,
  { level, brush, cursor, isDrawing }: Draft,
  words: Words,
): void {
  for (let column = 1; column < columnCount; column++) {
    for (let row = 1; row < rowCount; row++) surface.rect(column * tileSize, topOf(row), 1, 1, 'lit', 0.45);
  }
  const [x, y] = [cursor.x * tileSize, topOf(cursor.y)];
  surface.sprite(brushIcons[brush], x + 2, y + 2, { alpha: 0.75 });
  surface.frame(x - 2, y - 2, tileSize + 4, tileSize + 4, 'black');
  surface.frame(x - 1, y - 1, tileSize + 2, tileSize + 2, isDrawing ? 'red' : 'yellow');
  surface.frame(x, y, tileSize, tileSize, 'black');

  paintStatusBar(surface);
  brushes.forEach((each, index) => {
    const left = margin + index * slotWidth;
    surface.rect(left + 1, 0, slotWidth - 2, tileSize - 1, each === brush ? 'lit' : 'haze');
    if (each === brush) surface.rect(left + 3, 1, slotWidth - 6, tileSize - 3, 'haze');
    surface.sprite(brushIcons[each], left + 4, 2);
  });
  const nameAt = margin + brushes.length * slotWidth + 6;
  const used = surface.text(fitted(words(brush), 140, 'bold'), nameAt, 4, { font: 'bold' });
  const facts = ` · ${level.weights.length}× · ${formatTime(level.seconds)}`;
  const factsWidth = surface.text(facts, worldWidth - 8, 4, { align: 'right' });
  const room = worldWidth - nameAt - used - factsWidth - 24;
  surface.text(fitted(level.name, room), worldWidth - 8 - factsWidth, 4, { align: 'right' });
}
