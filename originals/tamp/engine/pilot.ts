import { directions, type Pilot, type Point } from '../../shared/engine/index.ts';
import { spreadOf } from './blasting.ts';
import { runOf } from './campaign/carts.ts';
import { sightOf } from './campaign/darkness.ts';
import { foresee, safeMoves, type Move, type Outlook } from './foresight.ts';
import {
  beside,
  cells,
  distancesFrom,
  hasCharge,
  includes,
  indexOf,
  isOpen,
  same,
  standingCart,
  tileAt,
} from './grid.ts';
import { fuseSteps } from './tuning.ts';
import type { Spread, Tamp, TampInput, TampState } from './types.ts';

/** Steps between one look round and the next while it stands still. */
const glanceSteps = 5;

/** Blasting through a brick takes about as long as walking this many cells. */
const brickDetour = 7;

/** It sets a charge for a wanderer that could be here within this many steps. */
const ambushSteps = 110;

/** How far ahead it tries to stay out of the wanderers' reach, from most careful to cornered. */
const warinesses = [100, 50, 20, 0];

/** Only what shows on the screen: finds that lie uncovered, wanderers, and the hatch once it is open. */
function goalsOf(state: TampState, lastSeen: Point[]): Point[] {
  const finds = state.finds.filter((find) => tileAt(state.tiles, find) !== 'brick');
  if (finds.length > 0) return finds;
  return state.hatch.open ? [state.hatch] : lastSeen;
}

function distancesToGoal(state: TampState, lastSeen: Point[]): number[] {
  const water = new Set(state.seam?.water.map(indexOf));
  const costOf = (cell: Point): number => {
    const tile = tileAt(state.tiles, cell);
    if (tile === 'pillar' || standingCart(state, cell)) return Infinity;
    return tile === 'brick' ? brickDetour : 1;
  };
  // The search runs from the goal back to the player, who cannot blast a brick while standing in water.
  return distancesFrom(
    goalsOf(state, lastSeen),
    costOf,
    (from, to) => water.has(to) && state.tiles[from] === 'brick',
  );
}

/** Whether a charge here would light a brazier, or send a cart at a wanderer or a brick. */
function worksSeam(state: TampState, { struck }: Spread): boolean {
  return struck.some(({ way, ...cell }) => {
    if (!standingCart(state, cell)) return state.seam?.braziers.some((each) => !each.lit && same(each, cell));
    return runOf(state, cell, way).some(
      (each) => includes(state.wanderers, each) || tileAt(state.tiles, each) === 'brick',
    );
  });
}

function wantsCharge({ state, threats, fires }: Outlook, distances: number[]): boolean {
  const { player, kit } = state;
  if (state.charges.length >= kit.charges || hasCharge(state, player)) return false;
  if (includes(state.seam?.water, player)) return false;
  if ((threats[indexOf(player)] as number) <= ambushSteps) return true;
  const spread = spreadOf(state, player, kit.reach);
  if (state.charges.length === 0 && !state.hatch.open && worksSeam(state, spread)) return true;
  const bricks = spread.broken.filter((cell) => !fires[indexOf(cell)]?.length);
  const isInTheWay = (brick: Point): boolean =>
    directions.some((way) => same(beside(player, way), brick)) &&
    (distances[indexOf(brick)] as number) < (distances[indexOf(player)] as number);
  return bricks.some(isInTheWay) || (bricks.length > 1 && !state.hatch.open);
}

function bestOf(moves: Move[], { state, fires }: Outlook, distances: number[]): Move | undefined {
  const costOf = (move: Move): number => {
    const index = indexOf(move === 'wait' ? state.player : beside(state.player, move));
    // Out of the line of fire comes first, so that it takes cover at once and stays there.
    return (distances[index] as number) + (fires[index]?.length ? 100 + (cover[index] as number) * 100 : 0);
  };
  const shelters = fires.flatMap((starts, index) => (starts.length > 0 ? [] : [cells[index] as Point]));
  const cover = distancesFrom(
    shelters.filter((cell) => isOpen(state, cell)),
    (cell) => (isOpen(state, cell) ? 1 : 50),
  );
  return moves.toSorted((a, b) => costOf(a) - costOf(b))[0];
}

function inputFor(move: Move | undefined): TampInput {
  return move === undefined || move === 'wait' ? {} : { [move]: true };
}

/** It cannot defend itself in water. With a wanderer near, it makes for a bank that it can reach first. */
function distancesToBank({ state, threats }: Outlook): number[] | undefined {
  const water = state.seam?.water;
  const here = threats[indexOf(state.player)] as number;
  if (!includes(water, state.player) || here > ambushSteps) return undefined;
  const banks = cells.filter(
    (cell, index) => isOpen(state, cell) && !includes(water, cell) && (threats[index] as number) > here,
  );
  return distancesFrom(banks, (cell) => (isOpen(state, cell) ? 1 : brickDetour));
}

function decide(state: TampState, lastSeen: Point[]): TampInput {
  const outlook = foresee(state);
  const toBank = distancesToBank(outlook);
  const distances = toBank ?? distancesToGoal(state, lastSeen);
  // A dud left behind in the water carries its next blast further.
  const dud = toBank && outlook.calm <= 0 && state.seam?.pockets.length === 0 ? { charge: true } : {};
  if (wantsCharge(outlook, distances)) {
    const charge = { x: state.player.x, y: state.player.y, fuse: fuseSteps, chain: null };
    const charged = foresee({ ...state, charges: [...state.charges, charge] });
    const waysOut = safeMoves(charged, charged.calm).filter((move) => move !== 'wait');
    if (waysOut.length > 0) return { charge: true, ...inputFor(bestOf(waysOut, charged, distances)) };
  }
  for (const wariness of [Math.max(outlook.calm, ambushSteps), ...warinesses]) {
    const moves = safeMoves(outlook, wariness);
    if (moves.length > 0) return { ...dud, ...inputFor(bestOf(moves, outlook, distances)) };
  }
  return {};
}

/** A computer player. It taps its way from cell to cell, and sets a charge only when it has a way out. */
export function createPilot(): Pilot<Tamp, TampInput> {
  let standing = 0;
  let lastSeen: Point[] = [];
  return ({ state }) => {
    if (state.phase === 'ending') return { charge: true };
    if (state.phase !== 'playing' || state.player.remaining > 0) {
      standing = 0;
      return {};
    }
    if (standing++ % glanceSteps !== 0) return {};
    const wanderers = state.wanderers.filter((wanderer) => sightOf(state, wanderer) !== 'none');
    if (wanderers.length > 0) lastSeen = wanderers.map(({ x, y }) => ({ x, y }));
    return decide({ ...state, wanderers }, lastSeen);
  };
}
