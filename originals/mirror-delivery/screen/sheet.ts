import type { Sprite, Surface } from '../../shared/screen/index.ts';
import { cat, crow } from './art/animals.ts';
import { granny } from './art/granny.ts';
import { luke } from './art/luke.ts';
import * as props from './art/props.ts';
import { stand } from './cast.ts';

export const sheetSize = { columns: 320, rows: 210 };

/** Every frame of every sprite, for the Sprites story. */
export function paintSheet(surface: Surface): void {
  const frames = (poses: Record<string, Sprite[]>): Sprite[] => Object.values(poses).flat();
  const groups: [string, Sprite[]][] = [
    ['Luke', frames(luke)],
    ['The Crow', frames(crow)],
    ['Granny and the Black Cat', [...frames(granny), ...frames(cat)]],
    ['Props', Object.values(props).filter((prop) => prop !== props.cloud && prop !== props.lamp)],
  ];
  surface.clear('haze');
  let y = 5;
  for (const [name, sprites] of groups) {
    surface.text(name, 6, y);
    const height = Math.max(...sprites.map((sprite) => sprite.height)) + 4;
    let x = 6;
    y += 8 + height;
    for (const sprite of sprites) {
      if (x + sprite.width > surface.width - 6) [x, y] = [6, y + Math.min(height, 26)];
      const isDark = !surface.print && [...frames(crow), ...frames(cat)].includes(sprite);
      stand(surface, sprite, { x: x + sprite.width / 2, y }, { outline: isDark ? 'silver' : 'black' });
      x += sprite.width + 5;
    }
    y += 5;
  }
}
