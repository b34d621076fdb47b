import { seedRandom } from '../../shared/engine/random.ts';
import { ageAwards, award } from './awards.ts';
import { ageBlasts, burnFuses, killWanderers, setCharge } from './blasting.ts';
import { isBurning, touches } from './contact.ts';
import { dealLevel } from './deal.ts';
import { nearestCell, positionOf, same, tileAt } from './grid.ts';
import { playerShape, wandererShape } from './shapes/poses.ts';
import {
  clearedSteps,
  clockSteps,
  findPoints,
  fullKit,
  kitSlots,
  lostSteps,
  playerPace,
  pointsPerSecond,
  secondsLeft,
  startingKit,
  startingLives,
  stepsPerSecond,
  warningSeconds,
} from './tuning.ts';
import type { Cause, Emit, Kit, TampInput, TampState } from './types.ts';
import { playerAtStart, walk } from './walking.ts';
import { wander } from './wandering.ts';

type Life = Pick<
  TampState,
  'phase' | 'phaseAge' | 'clock' | 'cause' | 'player' | 'charges' | 'blasts' | 'awards'
>;

function newLife(kit: Kit): Life {
  const player = playerAtStart(playerPace(kit));
  return {
    phase: 'playing',
    phaseAge: 0,
    clock: clockSteps,
    cause: null,
    player,
    charges: [],
    blasts: [],
    awards: [],
  };
}

export function startRun(seed: number, level: number, emit: Emit): TampState {
  const source = { random: seedRandom(seed) };
  const kit = { ...startingKit };
  const deal = dealLevel(source, level);
  emit({ type: 'level', level });
  return { ...newLife(kit), score: 0, level, lives: startingLives, kit, ...deal, chains: 0, ...source };
}

function enter(state: TampState, phase: TampState['phase']): void {
  state.phase = phase;
  state.phaseAge = 0;
}

function takeFind(state: TampState, emit: Emit): void {
  const cell = nearestCell(state.player);
  const find = state.finds.find((each) => same(each, cell));
  if (!find) return;
  const slot = kitSlots[find.kind];
  state.finds = state.finds.filter((each) => each !== find);
  state.kit[slot] = Math.min(state.kit[slot] + 1, fullKit[slot]);
  award(state, 'find', findPoints, find);
  emit({ type: 'find', kind: find.kind, points: findPoints });
}

function workHatch(state: TampState, emit: Emit): void {
  const { hatch } = state;
  if (hatch.open && tileAt(state.tiles, hatch) !== 'brick') hatch.age++;
  if (hatch.open || state.wanderers.length > 0) return;
  hatch.open = true;
  emit({ type: 'hatch' });
}

function causeOfLoss(state: TampState): Cause | undefined {
  const shape = playerShape(state.player);
  const position = positionOf(state.player);
  if (state.blasts.some((blast) => isBurning(blast, shape, position))) return 'blast';
  const caught = state.wanderers.some((wanderer) =>
    touches(wandererShape(wanderer, state.clock), positionOf(wanderer), shape, position),
  );
  if (caught) return 'caught';
  return state.clock === 0 ? 'time' : undefined;
}

function judge(state: TampState, emit: Emit): void {
  const { player, hatch } = state;
  const cause = causeOfLoss(state);
  if (cause) {
    enter(state, 'lost');
    state.cause = cause;
    state.lives = Math.max(state.lives - 1, 0);
    emit({ type: 'lost', cause, lives: state.lives });
  } else if (hatch.open && player.remaining === 0 && same(player, hatch)) {
    const points = secondsLeft(state.clock) * pointsPerSecond;
    enter(state, 'cleared');
    award(state, 'hatch', points, hatch);
    emit({ type: 'cleared', level: state.level, points });
  } else if (state.clock % stepsPerSecond === 0 && secondsLeft(state.clock) <= warningSeconds) {
    emit({ type: 'tick', seconds: secondsLeft(state.clock) });
  }
}

function play(state: TampState, input: TampInput, emit: Emit): void {
  state.clock = Math.max(state.clock - 1, 0);
  burnFuses(state, emit);
  if (input.charge) setCharge(state, emit);
  walk(state, input, emit);
  for (const wanderer of state.wanderers) wander(state, wanderer);
  killWanderers(state, emit);
  takeFind(state, emit);
  workHatch(state, emit);
  judge(state, emit);
}

function afterLoss(state: TampState, emit: Emit): void {
  if (state.lives === 0) {
    enter(state, 'over');
    emit({ type: 'over', score: state.score });
    return;
  }
  Object.assign(state, newLife(state.kit));
  for (const wanderer of state.wanderers) Object.assign(wanderer, wanderer.home, { remaining: 0 });
  emit({ type: 'life', lives: state.lives });
}

export function stepRun(state: TampState, input: TampInput, emit: Emit): void {
  state.phaseAge++;
  ageBlasts(state);
  ageAwards(state);
  if (state.phase === 'playing') {
    play(state, input, emit);
  } else if (state.phase === 'lost') {
    if (state.phaseAge >= lostSteps) afterLoss(state, emit);
  } else if (state.phaseAge >= clearedSteps) {
    Object.assign(state, newLife(state.kit), dealLevel(state, ++state.level));
    emit({ type: 'level', level: state.level });
  }
}
