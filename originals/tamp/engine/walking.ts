import { directions, opposite } from '../../shared/engine/index.ts';
import { beside, cellBehind, isOpen, nearestCell, same, setOff, turnBack } from './grid.ts';
import { playerPace } from './tuning.ts';
import type { Emit, Player, TampInput, TampState } from './types.ts';

export const maxWaitingTaps = 3;

/** A hold let go this few steps past a cell was meant to stop on it. */
const overshootSteps = 4;

export function playerAtStart(pace: number): Player {
  return {
    x: 0,
    y: 0,
    heading: 'down',
    facing: 'down',
    remaining: 0,
    pace,
    held: [],
    taps: [],
    counted: [],
    tapped: false,
  };
}

function notePresses(player: Player, input: TampInput): void {
  const tap = directions.find((direction) => direction === input.tap);
  const newlyHeld = directions.filter((direction) => input[direction] && !player.held.includes(direction));
  player.held = [...player.held.filter((direction) => input[direction]), ...newlyHeld];

  // Taps arrive one to a step and in order, so while they do, new holds wait for their own.
  if (!tap) player.taps.push(...newlyHeld);
  else if (newlyHeld.includes(tap) || !player.counted.includes(tap)) player.taps.push(tap);
  player.taps.splice(maxWaitingTaps);
  player.counted = directions.filter(
    (direction) =>
      direction !== tap && (player.counted.includes(direction) || (!tap && newlyHeld.includes(direction))),
  );
}

/** The oldest press goes first, then the newest hold that has somewhere to go. */
function leaveCell(state: TampState): void {
  const { player } = state;
  const tap = player.taps.shift();
  const wishes = [...(tap ? [tap] : []), ...player.held.toReversed()];
  const way = wishes.find((wish) => isOpen(state, beside(player, wish)));
  player.facing = way ?? wishes[0] ?? player.facing;
  if (!way) return;
  player.tapped = way === tap;
  player.pace = playerPace(state.kit);
  setOff(player, way);
}

function steerBetweenCells(state: TampState): void {
  const { player } = state;
  const [tap] = player.taps;
  const behind = cellBehind(player);
  const stillOnIt = same(nearestCell(player), behind);

  if (tap === undefined) {
    const overshot = player.pace - player.remaining <= overshootSteps;
    if (player.tapped || player.held.length > 0 || !overshot) return;
  } else if (tap === opposite[player.heading]) {
    if (!stillOnIt && !isOpen(state, behind)) return;
    player.taps.shift();
    player.facing = tap;
  } else {
    // The corner slide: the opening just passed is still near enough to take.
    if (tap === player.heading || !stillOnIt || !isOpen(state, beside(behind, tap))) return;
    player.facing = tap;
  }
  player.tapped = true;
  turnBack(player);
}

export function walk(state: TampState, input: TampInput, emit: Emit): void {
  const { player } = state;
  notePresses(player, input);
  if (player.remaining === 0) leaveCell(state);
  else steerBetweenCells(state);
  if (player.remaining > 0 && --player.remaining === 0) emit({ type: 'footstep', x: player.x, y: player.y });
}
