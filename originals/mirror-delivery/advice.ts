/** What the signs say: both goals and the keys as a level opens, and in the tutorial the next thing that each player needs. */
import type { Point } from '../shared/engine/index.ts';
import { carriedCrate } from './engine/crates.ts';
import { tutorial } from './engine/levels.ts';
import { isPerson, type Players } from './engine/seats.ts';
import { roles, type MirrorDeliveryState } from './engine/state.ts';
import { findTiles, secondsPlayed, tiles, worldWidth } from './engine/world.ts';
import type { Message } from './messages.ts';
import type { Sign } from './screen/signs.ts';
import type { MirrorGame } from './types.ts';

/** On the game's clock, which in the tutorial waits for the reader. */
const openingSeconds = { usual: 5, tutorial: 1 };

interface Hint extends Omit<Sign, 'text'> {
  message: Message;
}

/** Each control as the player knows it, on the keys, the case or a gamepad. */
export function controlNames(game: MirrorGame): Record<string, string> {
  const { device } = game;
  const own = (keys: Message, touch: Message, gamepad: Message): string =>
    game.text({ keys, touch, gamepad }[device]);
  const eat = (control: 'candy' | 'peck'): string =>
    device === 'touch' ? game.text('eat') : game.controlName(control);
  return {
    move: own('nameArrows', 'nameDpad', 'nameDpad'),
    fly: own('nameMouse', 'namePad', 'nameRightStick'),
    grab: game.controlName('grab'),
    candy: eat('candy'),
    peck: device === 'keys' ? game.text('nameRightClick') : eat('peck'),
    shoot: device === 'keys' ? game.text('nameClick') : game.controlName('shoot'),
    start: game.controlName('start'),
    quit: device === 'touch' && game.status === 'over' ? game.text('levels') : game.controlName('quit'),
    skill: game.controlName('skill'),
    build: game.controlName('build'),
  };
}

function over(message: Message, target: Point | undefined, lift: number): Hint {
  return { message, target, near: { x: target?.x ?? worldWidth / 2, y: (target?.y ?? 0) - lift } };
}

function lukeHint(state: MirrorDeliveryState): Hint {
  const { luke, crates, map } = state;
  const first = (tile: string): Point | undefined => findTiles(map.rows, tile)[0];
  if (!carriedCrate(state))
    return over(
      state.breaks > 0 ? 'hintShelter' : 'hintPile',
      crates.find(({ place }) => place === 'ground'),
      112,
    );
  const [dispenser, ladder] = [first(tiles.dispenser), first(tiles.ladder)];
  if (dispenser && luke.x < dispenser.x + 48) return over('hintDispenser', dispenser, 104);
  if (ladder && luke.y > ladder.y + 16) return over('hintLadder', ladder, 96);
  if (ladder && luke.x < ladder.x + 96) return over('hintGap', { x: ladder.x + 88, y: ladder.y }, 96);
  return over('hintDoor', first(tiles.zone), 96);
}

function crowHint({ crow, map }: MirrorDeliveryState): Hint {
  const message = crow.stun > 0 ? 'hintStunned' : crow.shots === 0 ? 'hintNest' : 'hintHunt';
  return { message, near: { x: map.crow.x + 200, y: map.crow.y } };
}

/** The most urgent first. */
export function signsFor(game: MirrorGame, players: Players): Sign[] {
  const { state } = game;
  const isTutorial = state.level === tutorial;
  const isOpening = secondsPlayed(state) < openingSeconds[isTutorial ? 'tutorial' : 'usual'];
  if (!isOpening && !isTutorial) return [];
  const names = controlNames(game);
  const people = roles.filter((role) => isPerson(players, role));
  const lines: Message[] = [
    'goalLuke',
    'goalCrow',
    ...people.map((role) => (role === 'luke' ? 'keysLuke' : 'keysCrow')),
  ];
  if (isOpening)
    return [
      { text: lines.map((line) => game.text(line, names)).join('\n'), near: { x: worldWidth / 2, y: 130 } },
    ];
  return people
    .map((role) => (role === 'luke' ? lukeHint(state) : crowHint(state)))
    .map(({ message, ...place }) => ({ ...place, text: game.text(message, names) }));
}
