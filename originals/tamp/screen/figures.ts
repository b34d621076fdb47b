import { clamp, offsets, type Direction, type Point } from '../../shared/engine/index.ts';
import { turned, type PixelScreen, type Sprite } from '../../shared/game.ts';
import { sightOf } from '../engine/campaign/darkness.ts';
import { beside, cellPixels, includes, isOpen, nearestCell, positionOf, same } from '../engine/grid.ts';
import { miner } from '../engine/shapes/miner.ts';
import { playerShape, wandererShape } from '../engine/shapes/poses.ts';
import type { Mover, TampState } from '../engine/types.ts';
import { eyes } from './art/deep.ts';
import { spriteOf } from './art/legend.ts';
import { wake } from './art/sump.ts';
import { helmet, minerDown, minerStruck } from './art/things.ts';
import { cornerOf, pick } from './places.ts';

const struckSteps = 32;
const rollSteps = 70;
const climbSteps = 64;

const helmetTurns = [helmet, turned(helmet), turned(turned(helmet)), turned(turned(turned(helmet)))];

function paintShadow(screen: PixelScreen, { x, y }: Point): void {
  screen.rect(x + 2, y + 14, 12, 2, 'black', screen.print ? 0 : 0.4);
}

function paintWake(screen: PixelScreen, { seam }: TampState, wader: Mover, { x, y }: Point): void {
  if (includes(seam?.water, nearestCell(wader))) screen.sprite(wake, x, y + 13);
}

/** The pool of light that the helmet's lamp throws ahead. A fall is lit in red, so that the eye finds it. */
export function paintLamplight(screen: PixelScreen, { phase, player }: TampState, fraction: number): void {
  if (phase === 'cleared' || phase === 'ending') return;
  const { x, y } = cornerOf(positionOf(player, fraction));
  if (phase !== 'playing') return screen.light(x + 8, y + 9, 34, 'red', 2.2);
  const ahead = offsets[player.facing];
  screen.light(x + 8 + ahead.x * 4, y + 8 + ahead.y * 4, 30, 'cream', 0.8);
  screen.light(x + 8 + ahead.x * 16, y + 9 + ahead.y * 16, 15, 'yellow', 1.3);
}

export function paintWanderers(screen: PixelScreen, state: TampState, fraction: number): void {
  for (const wanderer of state.wanderers) {
    const corner = cornerOf(positionOf(wanderer, fraction));
    const sight = sightOf(state, wanderer);
    if (sight === 'eyes') screen.sprite(eyes, corner.x + 5, corner.y + 8);
    if (sight !== 'whole') continue;
    if (wanderer.kind === 'rat') paintShadow(screen, corner);
    screen.sprite(spriteOf(wandererShape(wanderer, state.clock)), corner.x, corner.y);
    if (wanderer.kind !== 'firedamp') paintWake(screen, state, wanderer, corner);
  }
}

function wayToRoll(state: TampState): Direction {
  const isFree = (way: Direction): boolean => {
    const cell = beside(nearestCell(state.player), way);
    return isOpen(state, cell) && !state.wanderers.some((wanderer) => same(nearestCell(wanderer), cell));
  };
  return (['right', 'left', 'down', 'up'] as const).find(isFree) ?? 'right';
}

function paintFall(screen: PixelScreen, state: TampState, { x, y }: Point, calm: boolean): void {
  const age = state.phase === 'over' || calm ? Infinity : state.phaseAge;
  if (age < struckSteps)
    screen.sprite(minerStruck, x, y - 1, age % 12 < 6 ? { tint: 'white', outline: 'red' } : {});
  else screen.sprite(minerDown, x, y);

  const way = wayToRoll(state);
  const time = clamp(age / rollSteps, 0, 1);
  const rolled = 1 - (1 - time) * (1 - time);
  const hop = Math.abs(Math.cos(time * 2.5 * Math.PI)) * 11 * (1 - time);
  const picture = pick(helmetTurns, Math.round(rolled * 8));
  const [across, down] = [offsets[way].x * 19 * rolled, offsets[way].y * 17 * rolled - hop];
  screen.sprite(picture, x + 8 - picture.width / 2 + across, y + 15 - picture.height + down);
}

function topOf(picture: Sprite, height: number): Sprite {
  return { ...picture, height, slots: picture.slots.subarray(0, height * picture.width) };
}

function paintClimb(screen: PixelScreen, age: number, { x, y }: Point, calm: boolean): void {
  // Under reduced motion the figure stands on the ladder, and then is gone.
  const depth = calm ? (age < climbSteps ? 0.25 : 1) : clamp(age / climbSteps, 0, 1);
  const sunk = Math.round(depth * cellPixels);
  const picture = spriteOf(pick(miner.up, calm ? 0 : age >> 3));
  screen.sprite(topOf(picture, cellPixels - sunk), x, y - 3 + sunk);
}

export function paintPlayer(screen: PixelScreen, state: TampState, fraction: number, calm: boolean): void {
  const corner = cornerOf(positionOf(state.player, fraction));
  if (state.phase === 'ending') return;
  if (state.phase === 'cleared') return paintClimb(screen, state.phaseAge, corner, calm);
  if (state.phase !== 'playing') return paintFall(screen, state, corner, calm);
  paintShadow(screen, corner);
  screen.sprite(spriteOf(playerShape(state.player)), corner.x, corner.y);
  paintWake(screen, state, state.player, corner);
}
