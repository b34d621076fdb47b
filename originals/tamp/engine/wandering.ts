import {
  directions,
  nextRandom,
  opposite,
  randomItem,
  type Direction,
  type Point,
} from '../../shared/engine/index.ts';
import {
  beside,
  cellBehind,
  distancesFrom,
  hasCharge,
  indexOf,
  isOpen,
  nearestCell,
  same,
  setOff,
  tileAt,
  turnBack,
  type Ground,
} from './grid.ts';
import type { TampState, Wanderer, WandererKind } from './types.ts';

/** How many cells of open gallery a rat can follow a scent along. */
const scentCells = 9;

/** The chance of keeping straight on at a junction. */
const steadiness: Readonly<Record<WandererKind, number>> = { beetle: 0.6, rat: 0.3, firedamp: 0.8 };

/** Firedamp is a gas, and seeps through brick. */
export function canEnter(ground: Ground, kind: WandererKind, cell: Point): boolean {
  if (kind !== 'firedamp') return isOpen(ground, cell);
  return tileAt(ground.tiles, cell) !== 'pillar' && !hasCharge(ground, cell);
}

function followScent(state: TampState, rat: Wanderer, ways: Direction[]): Direction | undefined {
  const scent = distancesFrom([nearestCell(state.player)], (cell) => (isOpen(state, cell) ? 1 : Infinity));
  const here = scent[indexOf(rat)] as number;
  return here > scentCells ? undefined : ways.find((way) => scent[indexOf(beside(rat, way))] === here - 1);
}

function isOver(wanderer: Wanderer, cell: Point): boolean {
  return same(wanderer, cell) || (wanderer.remaining > 0 && same(cellBehind(wanderer), cell));
}

function chooseWay(state: TampState, wanderer: Wanderer): Direction | undefined {
  const { kind, heading } = wanderer;
  const ways = directions.filter((way) => {
    const cell = beside(wanderer, way);
    return canEnter(state, kind, cell) && !state.wanderers.some((other) => isOver(other, cell));
  });
  const trail = kind === 'rat' ? followScent(state, wanderer, ways) : undefined;
  if (trail) return trail;
  if (ways.includes(heading) && nextRandom(state) < steadiness[kind]) return heading;
  const onward = ways.filter((way) => way !== opposite[heading]);
  return onward.length > 0 ? randomItem(state, onward) : ways[0];
}

export function wander(state: TampState, wanderer: Wanderer): void {
  if (wanderer.remaining === 0) {
    const way = chooseWay(state, wanderer);
    if (way) setOff(wanderer, way);
  } else if (hasCharge(state, wanderer) && canEnter(state, wanderer.kind, cellBehind(wanderer))) {
    turnBack(wanderer);
  }
  if (wanderer.remaining > 0) wanderer.remaining--;
}
