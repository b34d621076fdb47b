import type { Sprite, PixelScreen } from '../../shared/game.ts';
import { cat, crow } from './art/animals.ts';
import { granny } from './art/granny.ts';
import { luke } from './art/luke.ts';
import * as props from './art/props.ts';
import { stand } from './cast.ts';

export const sheetSize = { columns: 320, rows: 114 };

const frames = (poses: Record<string, Sprite[]>): Sprite[] => Object.values(poses).flat();

/** Luke and the Crow, frame by frame, for the Sprites story. */
export function paintPlayers(screen: PixelScreen): void {
  paintSheet(screen, [
    ['Luke', frames(luke)],
    ['The Crow', frames(crow)],
  ]);
}

export function paintOthers(screen: PixelScreen): void {
  paintSheet(screen, [
    ['Granny and the Black Cat', [...frames(granny), ...frames(cat)]],
    ['Props', Object.values(props).filter((prop) => prop !== props.cloud && prop !== props.lamp)],
  ]);
}

function paintSheet(screen: PixelScreen, groups: [string, Sprite[]][]): void {
  screen.clear('haze');
  let y = 5;
  for (const [name, sprites] of groups) {
    screen.text(name, 6, y);
    const height = Math.max(...sprites.map((sprite) => sprite.height)) + 4;
    let x = 6;
    y += 8 + height;
    for (const sprite of sprites) {
      if (x + sprite.width > screen.width - 6) [x, y] = [6, y + Math.min(height, 26)];
      const isDark = !screen.print && [...frames(crow), ...frames(cat)].includes(sprite);
      screen.actors(() =>
        stand(screen, sprite, { x: x + sprite.width / 2, y }, { outline: isDark ? 'silver' : 'black' }),
      );
      x += sprite.width + 5;
    }
    y += 5;
  }
}
