import { directions, type Point } from '../../shared/engine/direction.ts';
import type { Pilot } from '../../shared/engine/engine.ts';
import { spreadOf } from './blasting.ts';
import { foresee, safeMoves, type Move, type Outlook } from './foresight.ts';
import { beside, cells, distancesFrom, hasCharge, indexOf, isOpen, same, tileAt } from './grid.ts';
import { fuseSteps } from './tuning.ts';
import type { Tamp, TampInput, TampState } from './types.ts';

/** Steps between one look round and the next while it stands still. */
const glanceSteps = 5;

/** Blasting through a brick takes about as long as walking this many cells. */
const brickDetour = 7;

/** It sets a charge for a wanderer that could be here within this many steps. */
const ambushSteps = 110;

/** How far ahead it tries to stay out of the wanderers' reach, from most careful to cornered. */
const warinesses = [100, 50, 20, 0];

/** Only what shows on the screen: finds that lie uncovered, wanderers, and the hatch once it is open. */
function goalsOf(state: TampState): Point[] {
  const finds = state.finds.filter((find) => tileAt(state.tiles, find) !== 'brick');
  if (finds.length > 0) return finds;
  return state.hatch.open ? [state.hatch] : state.wanderers;
}

function distancesToGoal(state: TampState): number[] {
  return distancesFrom(goalsOf(state), (cell) => {
    const tile = tileAt(state.tiles, cell);
    if (tile === 'pillar') return Infinity;
    return tile === 'brick' ? brickDetour : 1;
  });
}

function wantsCharge({ state, threats, fires }: Outlook, distances: number[]): boolean {
  const { player, kit } = state;
  if (state.charges.length >= kit.charges || hasCharge(state, player)) return false;
  if ((threats[indexOf(player)] as number) <= ambushSteps) return true;
  const bricks = spreadOf(state, player, kit.reach).broken.filter((cell) => !fires[indexOf(cell)]?.length);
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

function decide(state: TampState): TampInput {
  const outlook = foresee(state);
  const distances = distancesToGoal(state);
  if (wantsCharge(outlook, distances)) {
    const charge = { x: state.player.x, y: state.player.y, fuse: fuseSteps, chain: null };
    const charged = foresee({ ...state, charges: [...state.charges, charge] });
    const waysOut = safeMoves(charged, charged.calm).filter((move) => move !== 'wait');
    if (waysOut.length > 0) return { charge: true, ...inputFor(bestOf(waysOut, charged, distances)) };
  }
  for (const wariness of [Math.max(outlook.calm, ambushSteps), ...warinesses]) {
    const moves = safeMoves(outlook, wariness);
    if (moves.length > 0) return inputFor(bestOf(moves, outlook, distances));
  }
  return {};
}

/** A computer player. It taps its way from cell to cell, and sets a charge only when it has a way out. */
export function createPilot(): Pilot<Tamp, TampInput> {
  let standing = 0;
  return ({ state }) => {
    if (state.phase !== 'playing' || state.player.remaining > 0) {
      standing = 0;
      return {};
    }
    return standing++ % glanceSteps === 0 ? decide(state) : {};
  };
}
