import { directions, type Point } from '../../shared/engine/index.ts';
import { award, breakBrick } from './awards.ts';
import { cartHitting, launch } from './campaign/carts.ts';
import { delayOf, drown, flareOf, isPrimed, spend } from './campaign/pockets.ts';
import { isBurning } from './contact.ts';
import {
  beside,
  hasCharge,
  includes,
  nearestCell,
  positionOf,
  same,
  standingCart,
  tileAt,
  type Ground,
} from './grid.ts';
import { wandererShape } from './shapes/poses.ts';
import { blastSteps, chainDelaySteps, fuseSteps, killPoints } from './tuning.ts';
import type { Blast, Cart, Charge, Emit, Pocket, Spread, TampState } from './types.ts';

/** Where a blast would go. A brick that is still `falling` shields what lies behind it. */
export function spreadOf(ground: Ground, centre: Point, reach: number, falling: Point[] = []): Spread {
  const arms = { up: 0, right: 0, down: 0, left: 0 };
  const spread: Spread = { arms, broken: [], covered: [centre], struck: [] };
  for (const way of directions) {
    while (arms[way] < reach) {
      const cell = beside(centre, way, arms[way] + 1);
      const tile = tileAt(ground.tiles, cell);
      if (tile === 'pillar' || standingCart(ground, cell)) {
        spread.struck.push({ ...cell, way });
        break;
      }
      arms[way]++;
      spread.covered.push(cell);
      if (tile === 'brick') spread.broken.push(cell);
      if (tile === 'brick' || hasCharge(ground, cell) || includes(falling, cell)) break;
    }
  }
  return spread;
}

export function setCharge(state: TampState, emit: Emit): void {
  const cell = nearestCell(state.player);
  if (state.charges.length >= state.kit.charges || hasCharge(state, cell)) return;
  if (state.seam && includes(state.seam.water, cell)) return drown(state.seam, cell, emit);
  state.charges.push({ ...cell, fuse: fuseSteps, chain: null });
  emit({ type: 'charge', ...cell });
}

/** The blasts and carts of one chain, which share a count of its kills. */
function linksOf({ blasts, seam }: TampState, chain: number | null): (Blast | Cart)[] {
  return [...blasts, ...(seam?.carts ?? [])].filter((link) => link.chain === chain);
}

/** Passes a blast on to whatever it reaches. */
function passOn(state: TampState, { covered, struck }: Spread, { chain, kills }: Blast, emit: Emit): void {
  for (const other of state.charges) {
    if (!includes(covered, other)) continue;
    other.chain ??= chain;
    other.fuse = Math.min(other.fuse, chainDelaySteps);
  }
  for (const pocket of state.seam?.pockets ?? []) {
    if (isPrimed(pocket) && includes(covered, pocket))
      Object.assign(pocket, { fuse: delayOf(pocket), chain });
  }
  for (const { way, ...cell } of struck) {
    const cart = standingCart(state, cell);
    if (cart) launch(state, cart, way, chain, kills, emit);
    const brazier = state.seam?.braziers.find((each) => !each.lit && same(each, cell));
    if (!brazier) continue;
    brazier.lit = true;
    emit({ type: 'brazier', ...cell });
  }
}

function fire(state: TampState, source: Charge | Pocket, emit: Emit): void {
  const { x, y } = source;
  const isGas = 'kind' in source && source.kind === 'gas';
  const chain = source.chain ?? state.chains++;
  const kills = linksOf(state, chain)[0]?.kills ?? 0;
  const falling = state.blasts.flatMap((blast) => blast.broken);
  emit(isGas ? { type: 'flare', x, y } : { type: 'blast', x, y, chained: source.chain !== null });
  if (state.seam && 'kind' in source) spend(state.seam, source);
  else state.charges = state.charges.filter((each) => each !== source);

  const spread = isGas ? flareOf(state, source) : spreadOf(state, source, state.kit.reach, falling);
  const blast = { x, y, age: 0, chain, kills, arms: spread.arms, broken: spread.broken };
  state.blasts.push(blast);
  for (const cell of spread.broken) breakBrick(state, cell, emit);
  passOn(state, spread, blast, emit);
}

export function ageBlasts(state: TampState): void {
  state.blasts = state.blasts.filter((blast) => ++blast.age < blastSteps);
}

export function burnFuses(state: TampState, emit: Emit): void {
  const pockets = state.seam?.pockets ?? [];
  for (const pocket of pockets) if (pocket.refill > 0) pocket.refill--;
  const due = [...state.charges, ...pockets].filter((each) => each.fuse !== null && --each.fuse <= 0);
  for (const source of due) fire(state, source, emit);
}

export function killWanderers(state: TampState, emit: Emit): void {
  if (state.blasts.length === 0 && !state.seam?.carts.some((cart) => cart.chain !== null)) return;
  state.wanderers = state.wanderers.filter((wanderer) => {
    const position = positionOf(wanderer);
    const shape = wandererShape(wanderer, state.clock);
    const killer =
      state.blasts.find((blast) => isBurning(blast, shape, position)) ?? cartHitting(state, shape, position);
    if (!killer) return true;
    const multiplier = 1 << killer.kills;
    const points = killPoints[wanderer.kind] * multiplier;
    for (const link of linksOf(state, killer.chain)) link.kills++;
    award(state, wanderer.kind, points, position);
    emit({ type: 'kill', kind: wanderer.kind, points, multiplier });
    return false;
  });
}
