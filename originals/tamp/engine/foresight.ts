import { directions, type Direction } from '../../shared/engine/direction.ts';
import { spreadOf } from './blasting.ts';
import { beside, cellBehind, cells, distancesFrom, indexOf, isOpen, neighboursOf, same } from './grid.ts';
import { flamesOf } from './shapes/flames.ts';
import { blastSteps, chainDelaySteps, playerPace } from './tuning.ts';
import type { TampState } from './types.ts';
import { canEnter } from './wandering.ts';

export type Move = Direction | 'wait';

/** What lies ahead for each cell, in steps from now. */
export interface Outlook {
  state: TampState;
  open: boolean[];
  /** When each blast that covers it begins. */
  fires: number[][];
  /** The soonest that a wanderer could begin to enter it. */
  threats: number[];
  /** When the last blast is out. */
  calm: number;
}

/** Steps of slack either side of a blast. */
const margin = 2;

function foreseeFires(state: TampState): number[][] {
  const fires = cells.map((): number[] => []);
  const ground = { tiles: [...state.tiles], charges: state.charges.map((charge) => ({ ...charge })) };
  for (const blast of state.blasts)
    for (const flame of flamesOf(blast)) fires[indexOf(flame)]?.push(-blast.age);
  for (;;) {
    const charge = ground.charges.sort((a, b) => a.fuse - b.fuse).shift();
    if (!charge) return fires;
    const { covered, broken } = spreadOf(ground, charge, state.kit.reach);
    for (const cell of broken) ground.tiles[indexOf(cell)] = 'rubble';
    for (const cell of covered) {
      fires[indexOf(cell)]?.push(charge.fuse);
      const reached = ground.charges.find((other) => same(other, cell));
      if (reached) reached.fuse = Math.min(reached.fuse, charge.fuse + chainDelaySteps);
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
