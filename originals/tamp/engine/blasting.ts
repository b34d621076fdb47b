import { directions, type Point } from '../../shared/engine/direction.ts';
import { award } from './awards.ts';
import { isBurning } from './contact.ts';
import { beside, hasCharge, indexOf, nearestCell, positionOf, same, tileAt, type Ground } from './grid.ts';
import { wandererShape } from './shapes/poses.ts';
import { blastSteps, brickPoints, chainDelaySteps, fuseSteps, killPoints } from './tuning.ts';
import type { Blast, Charge, Emit, TampState } from './types.ts';

export interface Spread extends Pick<Blast, 'arms' | 'broken'> {
  /** Every cell in the cross, its centre included. */
  covered: Point[];
}

/** Where a blast would go. A brick that is still `falling` shields what lies behind it. */
export function spreadOf(ground: Ground, centre: Point, reach: number, falling: Point[] = []): Spread {
  const arms = { up: 0, right: 0, down: 0, left: 0 };
  const spread: Spread = { arms, broken: [], covered: [centre] };
  for (const direction of directions) {
    while (arms[direction] < reach) {
      const cell = beside(centre, direction, arms[direction] + 1);
      const tile = tileAt(ground.tiles, cell);
      if (tile === 'pillar') break;
      arms[direction]++;
      spread.covered.push(cell);
      if (tile === 'brick') spread.broken.push(cell);
      if (tile === 'brick' || hasCharge(ground, cell) || falling.some((each) => same(each, cell))) break;
    }
  }
  return spread;
}

export function setCharge(state: TampState, emit: Emit): void {
  const cell = nearestCell(state.player);
  if (state.charges.length >= state.kit.charges || hasCharge(state, cell)) return;
  state.charges.push({ ...cell, fuse: fuseSteps, chain: null });
  emit({ type: 'charge', ...cell });
}

function fire(state: TampState, charge: Charge, emit: Emit): void {
  const { x, y } = charge;
  const chain = charge.chain ?? state.chains++;
  const kills = state.blasts.find((blast) => blast.chain === chain)?.kills ?? 0;
  const falling = state.blasts.flatMap((blast) => blast.broken);
  state.charges = state.charges.filter((each) => each !== charge);
  const { arms, broken, covered } = spreadOf(state, charge, state.kit.reach, falling);
  state.blasts.push({ x, y, age: 0, chain, kills, arms, broken });
  emit({ type: 'blast', x, y, chained: charge.chain !== null });

  for (const cell of broken) {
    state.tiles[indexOf(cell)] = 'rubble';
    award(state, 'brick', brickPoints, cell);
    emit({ type: 'brick', ...cell, points: brickPoints });
  }
  for (const other of state.charges) {
    if (!covered.some((cell) => same(cell, other))) continue;
    other.chain ??= chain;
    other.fuse = Math.min(other.fuse, chainDelaySteps);
  }
}

export function ageBlasts(state: TampState): void {
  state.blasts = state.blasts.filter((blast) => ++blast.age < blastSteps);
}

export function burnFuses(state: TampState, emit: Emit): void {
  for (const charge of state.charges.filter((each) => --each.fuse <= 0)) fire(state, charge, emit);
}

export function killWanderers(state: TampState, emit: Emit): void {
  if (state.blasts.length === 0) return;
  state.wanderers = state.wanderers.filter((wanderer) => {
    const position = positionOf(wanderer);
    const shape = wandererShape(wanderer, state.clock);
    const killer = state.blasts.find((blast) => isBurning(blast, shape, position));
    if (!killer) return true;
    const multiplier = 1 << killer.kills;
    const points = killPoints[wanderer.kind] * multiplier;
    for (const blast of state.blasts) if (blast.chain === killer.chain) blast.kills++;
    award(state, wanderer.kind, points, position);
    emit({ type: 'kill', kind: wanderer.kind, points, multiplier });
    return false;
  });
}
