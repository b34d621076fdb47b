import { directions, type Direction, type Point } from '../../shared/engine/index.ts';
import { spreadOf } from './blasting.ts';
import { runOf } from './campaign/carts.ts';
import { delayOf, flareOf, isPrimed } from './campaign/pockets.ts';
import {
  beside,
  cellBehind,
  cells,
  distancesFrom,
  indexOf,
  isOpen,
  neighboursOf,
  same,
  standingCart,
} from './grid.ts';
import { flamesOf } from './shapes/flames.ts';
import { blastSteps, cartPace, chainDelaySteps, playerPace } from './tuning.ts';
import type { Cart, Pocket, TampState } from './types.ts';
import { canEnter } from './wandering.ts';

export type Move = Direction | 'wait';

/** What lies ahead for each cell, in steps from now. */
export interface Outlook {
  state: TampState;
  open: boolean[];
  /** When each blast that covers it begins, or a cart rolls in. */
  fires: number[][];
  /** The soonest that a wanderer could begin to enter it. */
  threats: number[];
  /** When the last blast is out. */
  calm: number;
}

/** Steps of slack either side of a blast. */
const margin = 2;

function copies<Item extends object>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item }));
}

/** Plays out every fuse, and all that each blast sets off, on a copy of the ground. */
function foreseeFires(state: TampState): number[][] {
  const fires = cells.map((): number[] => []);
  const seam = state.seam && {
    ...state.seam,
    carts: copies(state.seam.carts),
    pockets: copies(state.seam.pockets),
  };
  const ground = { tiles: [...state.tiles], charges: copies(state.charges), seam };
  const pockets = seam?.pockets ?? [];
  const lit = pockets.filter((pocket) => pocket.fuse !== null) as (Pocket & { fuse: number })[];

  const roll = (cart: Cart, way: Direction, start: number): void => {
    const run: Point[] = [{ x: cart.x, y: cart.y }, ...runOf(ground, cart, way)];
    run.forEach((cell, along) => fires[indexOf(cell)]?.push(start + (along - 1) * cartPace));
    for (const cell of run) ground.tiles[indexOf(cell)] = 'rubble';
    Object.assign(cart, run.at(-1), { chain: null });
  };

  for (const blast of state.blasts)
    for (const flame of flamesOf(blast)) fires[indexOf(flame)]?.push(-blast.age);
  for (const cart of seam?.carts ?? []) if (cart.chain !== null) roll(cart, cart.heading, cart.remaining);
  for (;;) {
    const [next] = [...ground.charges, ...lit].sort((a, b) => a.fuse - b.fuse);
    if (!next) return fires;
    const queue: Point[] = 'kind' in next ? lit : ground.charges;
    queue.splice(queue.indexOf(next), 1);
    const isGas = 'kind' in next && next.kind === 'gas';
    const { covered, broken, struck } = isGas
      ? flareOf(ground, next)
      : spreadOf(ground, next, state.kit.reach);
    for (const cell of broken) ground.tiles[indexOf(cell)] = 'rubble';
    for (const cell of covered) {
      fires[indexOf(cell)]?.push(next.fuse);
      const reached = ground.charges.find((other) => same(other, cell));
      if (reached) reached.fuse = Math.min(reached.fuse, next.fuse + chainDelaySteps);
      const pocket = pockets.find((each) => same(each, cell));
      if (pocket && isPrimed({ ...pocket, refill: Math.max(pocket.refill - next.fuse, 0) }))
        lit.push(Object.assign(pocket, { fuse: next.fuse + delayOf(pocket) }));
    }
    for (const { way, ...cell } of struck) {
      const cart = standingCart(ground, cell);
      if (cart) roll(cart, way, next.fuse);
    }
  }
}

function foreseeThreats(state: TampState): number[] {
  const threats = cells.map(() => Infinity);
  for (const wanderer of state.wanderers) {
    const { kind, pace, remaining } = wanderer;
    const ahead = isOpen(state, wanderer) || kind === 'firedamp' || remaining === 0;
    const from = ahead ? wanderer : cellBehind(wanderer);
    const distances = distancesFrom([from], (cell) => (canEnter(state, kind, cell) ? 1 : Infinity));
    distances.forEach((distance, index) => {
      threats[index] = Math.min(threats[index] as number, (ahead ? remaining : 0) + (distance - 1) * pace);
    });
    if (remaining > 0) threats[indexOf(cellBehind(wanderer))] = 0;
  }
  return threats;
}

export function foresee(state: TampState): Outlook {
  const fires = foreseeFires(state);
  return {
    state,
    open: cells.map((cell) => isOpen(state, cell)),
    fires,
    threats: foreseeThreats(state),
    calm: Math.max(-blastSteps, ...fires.flat()) + blastSteps,
  };
}

/**
 * The moves after which the player can outlive every charge, and keep clear for `wariness` steps of
 * wherever the wanderers might go.
 */
export function safeMoves({ state, open, fires, threats, calm }: Outlook, wariness: number): Move[] {
  const pace = playerPace(state.kit);
  const lastTurn = Math.ceil(Math.max(calm, wariness) / pace);
  const deadEnds = new Set<number>();

  const isClear = (index: number, turn: number): boolean => {
    const [from, to] = [turn * pace, (turn + 1) * pace];
    if (from < wariness && (threats[index] as number) < to) return false;
    return !fires[index]?.some((start) => start - margin < to && start + blastSteps + margin > from);
  };
  const survives = (here: number, there: number, turn: number): boolean => {
    if ((there !== here && !open[there]) || !isClear(there, turn) || !isClear(here, turn)) return false;
    if (turn >= lastTurn) return true;
    const key = turn * cells.length + there;
    if (deadEnds.has(key)) return false;
    deadEnds.add(key);
    if (![there, ...neighboursOf(there)].some((next) => survives(there, next, turn + 1))) return false;
    deadEnds.delete(key);
    return true;
  };

  const { player } = state;
  const start = indexOf(player);
  const walks = directions.filter(
    (way) => isOpen(state, beside(player, way)) && survives(start, indexOf(beside(player, way)), 0),
  );
  return survives(start, start, 0) ? ['wait', ...walks] : walks;
}
