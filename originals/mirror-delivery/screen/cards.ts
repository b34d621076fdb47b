/** The plates that lie over the street: the level list, the pause and the result. */
import { textWidth, type Sprite, type Surface } from '../../shared/screen/index.ts';
import { formatTime } from '../editor/fields.ts';
import type { Ending, MirrorDeliveryState } from '../engine/state.ts';
import { worldWidth } from '../engine/world.ts';
import type { LevelList } from '../library/level-list.ts';
import type { Message, Words } from '../messages.ts';
import type { Players } from '../types.ts';
import { crow } from './art/animals.ts';
import { luke } from './art/luke.ts';
import { rimOf, stand } from './cast.ts';
import { fitted, paintPlate } from './lettering.ts';
import { outlined } from './tiles.ts';

export const listCard = { x: 160, y: 26, width: 320, height: 78 };

export const playersMessages: Record<Players, Message> = {
  both: 'playersBoth',
  luke: 'playersLuke',
  crow: 'playersCrow',
  none: 'playersNone',
};

export const endingMessages: Record<Ending, Message> = {
  delivered: 'endDelivered',
  stuns: 'endStuns',
  time: 'endTime',
  breaks: 'endBreaks',
};

const middle = worldWidth / 2;
const centred = { align: 'center' } as const;
const mostPips = 40;

/** Twice the size if that fits. */
function paintHeading(surface: Surface, text: string, x: number, y: number, width: number): void {
  const scale = 2 * textWidth(text, 'bold') <= width ? 2 : 1;
  surface.text(fitted(text, width, 'bold'), x, y + (scale === 1 ? 4 : 0), {
    ...centred,
    font: 'bold',
    scale,
  });
}

export function paintListCard(
  surface: Surface,
  { chosen, entries, index }: LevelList,
  players: Players,
  words: Words,
): void {
  const { x, y, width, height } = listCard;
  const { name, weights, seconds } = chosen.level;
  const isNew = chosen.kind === 'new';
  paintPlate(surface, x, y, width, height);
  paintHeading(surface, isNew ? words('newLevel') : name, middle, y + 9, width - 60);
  surface.text('←', x + 10, y + 9, { scale: 2 });
  surface.text('→', x + width - 10, y + 9, { scale: 2, align: 'right' });
  const facts = isNew
    ? words('newLevelHint')
    : words('levelFacts', { weights: weights.join(' '), time: formatTime(seconds) });
  surface.text(fitted(facts, width - 20), middle, y + 30, { ...centred, alpha: 0.8 });

  const label = fitted(words(playersMessages[players]), width - 100, 'bold');
  const half = textWidth(label, 'bold') / 2;
  surface.text(label, middle, y + 50, { ...centred, font: 'bold' });
  const isHuman = (role: string): boolean => players === 'both' || players === role;
  const ghost = { tint: 'lit', alpha: 0.25 } as const;
  stand(
    surface,
    luke.stand[0] as Sprite,
    { x: middle - half - 18, y: y + 65 },
    isHuman('luke') ? outlined : ghost,
  );
  stand(
    surface,
    crow.fly[0] as Sprite,
    { x: middle + half + 20, y: y + 62 },
    { ...(isHuman('crow') ? rimOf(surface) : ghost), flipX: true },
  );

  const count = Math.min(entries.length, mostPips);
  const lit = Math.floor((index * count) / entries.length);
  for (let pip = 0; pip < count; pip++)
    surface.rect(middle + (pip - count / 2) * 7 + 1, y + 70, 5, 3, 'lit', pip === lit ? 1 : 0.25);
}

export function paintPauseCard(surface: Surface, heading: string, keys: string): void {
  surface.rect(0, 16, worldWidth, surface.height, 'glass', 0.45);
  paintPlate(surface, middle - 110, 150, 220, 58);
  paintHeading(surface, heading, middle, 162, 200);
  surface.text(fitted(keys, 208), middle, 188, centred);
}

/** `beat` counts the winner's dance steps. */
export function paintResultCard(
  surface: Surface,
  { winner, ending }: MirrorDeliveryState,
  beat: number,
  keys: string,
  words: Words,
): void {
  const [x, y, width] = [middle - 160, 120, 320];
  const isLuke = winner === 'luke';
  paintPlate(surface, x, y, width, 96);
  surface.rect(x + 5, y + 5, 86, 86, 'haze');
  const frame = (isLuke ? luke.cheer : crow.caw)[beat % 2] as Sprite;
  stand(
    surface,
    frame,
    { x: x + 48, y: y + (isLuke ? 86 : 74) - (beat % 2) * 5 },
    { ...(isLuke ? outlined : rimOf(surface)), scale: 3 },
  );
  const centre = x + 204;
  paintHeading(surface, words(isLuke ? 'lukeWins' : 'crowWins'), centre, y + 18, 210);
  if (ending) surface.text(fitted(words(endingMessages[ending]), 216), centre, y + 43, centred);
  surface.rect(x + 104, y + 62, 200, 1, 'lit', 0.3);
  surface.text(fitted(keys, 216), centre, y + 73, { ...centred, alpha: 0.8 });
}
