/** The tutorial: one sign for each player, beside the next thing that they need. */
import type { Point } from '../../shared/engine/direction.ts';
import { clamp } from '../../shared/engine/math.ts';
import { lineHeight, textWidth, wrapText, type Surface } from '../../shared/screen/index.ts';
import { carriedCrate } from '../engine/crates.ts';
import type { MirrorDeliveryState, Role } from '../engine/state.ts';
import { findTiles, tiles, worldWidth } from '../engine/world.ts';
import type { Message, Words } from '../messages.ts';
import { paintPlate } from './lettering.ts';

interface Hint {
  message: Message;
  /** What it points down at, and how high above that it hangs. */
  target?: Point;
  lift?: number;
}

function lukeHint(state: MirrorDeliveryState): Hint {
  const { luke, crates, map } = state;
  const first = (tile: string): Point | undefined => findTiles(map.rows, tile)[0];
  if (!carriedCrate(state))
    return { message: 'hintPile', target: crates.find(({ place }) => place === 'ground'), lift: 96 };
  const [dispenser, ladder] = [first(tiles.dispenser), first(tiles.ladder)];
  if (dispenser && luke.x < dispenser.x + 48)
    return { message: 'hintDispenser', target: dispenser, lift: 88 };
  if (ladder && luke.y > ladder.y + 16) return { message: 'hintLadder', target: ladder, lift: 52 };
  return { message: 'hintDoor', target: first(tiles.zone), lift: 80 };
}

function crowHint({ crow }: MirrorDeliveryState): Hint {
  return { message: crow.stun > 0 ? 'hintStunned' : crow.shots === 0 ? 'hintNest' : 'hintHunt' };
}

export function paintHint(surface: Surface, state: MirrorDeliveryState, role: Role, words: Words): void {
  const { message, target, lift = 0 } = role === 'luke' ? lukeHint(state) : crowHint(state);
  const lines = wrapText(words(message), 320);
  const width = Math.max(...lines.map((line) => textWidth(line))) + 16;
  const height = lines.length * lineHeight + 9;
  const x = Math.round(
    clamp(target ? target.x - width / 2 : state.map.crow.x + 36, 6, worldWidth - width - 6),
  );
  const y = target ? target.y - lift - height : state.map.crow.y - height / 2;
  if (target)
    for (let dash = 2; dash < lift - 16; dash += 4) surface.rect(target.x, y + height + dash, 1, 2, 'lit');
  paintPlate(surface, x, y, width, height);
  lines.forEach((line, index) => surface.text(line, x + 8, y + 7 + index * lineHeight));
}
