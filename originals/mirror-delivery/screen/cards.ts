/** The plates that lie over the street: the level list and the pause. */
import type { Point } from '../../shared/engine/index.ts';
import { textWidth, type Sprite } from '../../shared/game.ts';
import { isPerson, type Players } from '../engine/seats.ts';
import { crow } from './art/animals.ts';
import { luke } from './art/luke.ts';
import { rimOf } from './cast.ts';
import type { Format } from './format.ts';
import type { Overlay } from './overlay.ts';
import { outlined } from './tiles.ts';

export interface ListCard {
  title: string;
  /** Lines under the title. A phone has these in its caption. */
  facts: string[];
  players: Players;
  playersLabel: string;
  /** For each level in the list, whether the player has won it. */
  beaten: boolean[];
  index: number;
}

const mostPips = 40;
const cardWidth = 300;
const centred = { align: 'center' } as const;

function listBox({ width, scale, top, font }: Format): Point & { height: number } {
  return { x: (width / scale - cardWidth) / 2, y: top + 8, height: font === 'tall' ? 62 : 88 };
}

/** The card's ends turn the list, and its foot changes the players. */
export function listControlAt(point: Point, format: Format): 'previous' | 'next' | 'players' | undefined {
  const { x, y, height } = listBox(format);
  const [across, down] = [(point.x / format.scale - x) / cardWidth, (point.y / format.scale - y) / height];
  if (across < 0 || across > 1 || down < 0 || down > 1) return undefined;
  if (across < 0.2) return 'previous';
  return across > 0.8 ? 'next' : down > 0.5 ? 'players' : undefined;
}

export function paintListCard(
  overlay: Overlay,
  { title, facts, players, playersLabel, beaten, index }: ListCard,
): void {
  const { x, y, height } = listBox(overlay.format);
  const [middle, foot] = [overlay.width / 2, y + height];
  overlay.plate(x, y, cardWidth, height);
  overlay.heading(title, middle, y + 8, cardWidth - 60);
  overlay.text('←', x + 10, y + 8, 20, { font: 'regular', scale: 2 });
  overlay.text('→', x + cardWidth - 10, y + 8, 20, { font: 'regular', scale: 2, align: 'right' });
  facts.forEach((fact, line) =>
    overlay.text(fact, middle, y + 29 + line * 12, cardWidth - 20, { ...centred, alpha: 0.8 }),
  );

  const half = Math.min(textWidth(playersLabel, overlay.strong), cardWidth - 80) / 2;
  overlay.text(playersLabel, middle, foot - 27, cardWidth - 80, { ...centred, font: overlay.strong });
  const ghost = { tint: 'lit', alpha: 0.25 } as const;
  overlay.stand(
    luke.stand[0] as Sprite,
    middle - half - 16,
    foot - 11,
    isPerson(players, 'luke') ? outlined : ghost,
  );
  overlay.stand(crow.fly[0] as Sprite, middle + half + 18, foot - 15, {
    ...(isPerson(players, 'crow') ? rimOf(overlay.screen) : ghost),
    flipX: true,
  });

  const count = Math.min(beaten.length, mostPips);
  const lit = Math.floor((index * count) / beaten.length);
  for (let pip = 0; pip < count; pip++) {
    const [left, alpha] = [middle + (pip - count / 2) * 7 + 1, pip === lit ? 1 : beaten[pip] ? 0.6 : 0.25];
    // A level that has been won stands taller.
    overlay.rect(left, foot - (beaten[pip] ? 11 : 8), 5, beaten[pip] ? 6 : 3, 'lit', alpha);
  }
}

export function paintPauseCard(overlay: Overlay, heading: string, keys: string): void {
  const { width, height, format } = overlay;
  const top = Math.round((format.top + height - format.bottom) / 2) - 34;
  overlay.rect(0, format.top, width, height, 'glass', 0.45);
  overlay.plate(width / 2 - 110, top, 220, 58);
  overlay.heading(heading, width / 2, top + 12, 200);
  overlay.text(keys, width / 2, top + 37, 208, centred);
}
