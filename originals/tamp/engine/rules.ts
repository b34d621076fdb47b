import { seedRandom } from '../../shared/engine/index.ts';
import { ageAwards, award } from './awards.ts';
import { ageBlasts, burnFuses, killWanderers, setCharge } from './blasting.ts';
import { cartHitting, recallCarts, rollCarts } from './campaign/carts.ts';
import { dealCampaignLevel } from './campaign/deal.ts';
import { hasSpareHelmet, lastLevel, opensSeam } from './campaign/seams.ts';
import { isBurning, touches } from './contact.ts';
import { dealLevel } from './deal.ts';
import { nearestCell, positionOf, same, tileAt } from './grid.ts';
import { playerShape, wandererShape } from './shapes/poses.ts';
import {
  clearedSteps,
  clockSteps,
  endingSteps,
  findPoints,
  fullKit,
  graceSteps,
  kitSlots,
  lostSteps,
  nuggetPoints,
  playerPace,
  pointsPerHelmet,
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

export function startRun(seed: number, level: number, campaign: boolean, emit: Emit): TampState {
  const source = { random: seedRandom(seed) };
  const kit = { ...startingKit };
  const deal = campaign ? dealCampaignLevel(source, level, kit) : dealLevel(source, level);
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
  state.finds = state.finds.filter((each) => each !== find);
  if (find.kind !== 'nugget') {
    const slot = kitSlots[find.kind];
    state.kit[slot] = Math.min(state.kit[slot] + 1, fullKit[slot]);
  }
  const points = find.kind === 'nugget' ? nuggetPoints : findPoints;
  award(state, 'find', points, find);
  emit({ type: 'find', kind: find.kind, points });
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
  if (cartHitting(state, shape, position)) return 'cart';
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

/** A new life often starts in a corner that has been blasted open, with rats a few seconds away. */
function isInGrace({ seam, phaseAge }: TampState): boolean {
  return seam !== undefined && seam.name !== 'coal' && phaseAge <= graceSteps;
}

function play(state: TampState, input: TampInput, emit: Emit): void {
  state.clock = Math.max(state.clock - 1, 0);
  burnFuses(state, emit);
  rollCarts(state, emit);
  if (input.charge) setCharge(state, emit);
  walk(state, input, emit);
  if (!isInGrace(state)) for (const wanderer of state.wanderers) wander(state, wanderer);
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
  recallCarts(state);
  for (const pocket of state.seam?.pockets ?? []) Object.assign(pocket, { fuse: null, chain: null });
  emit({ type: 'life', lives: state.lives });
}

function descend(state: TampState, emit: Emit): void {
  const level = ++state.level;
  const deal = state.seam ? dealCampaignLevel(state, level, state.kit) : dealLevel(state, level);
  Object.assign(state, newLife(state.kit), deal);
  emit({ type: 'level', level });
  if (!state.seam) return;
  if (hasSpareHelmet(level)) state.lives = Math.min(state.lives + 1, startingLives);
  if (opensSeam(level)) emit({ type: 'seam', name: state.seam.name, lives: state.lives });
}

function afterClearing(state: TampState, emit: Emit): void {
  if (!state.seam || state.level !== lastLevel) return descend(state, emit);
  const points = state.lives * pointsPerHelmet;
  enter(state, 'ending');
  state.score += points;
  emit({ type: 'ending', points });
}

export function stepRun(state: TampState, input: TampInput, emit: Emit): void {
  state.phaseAge++;
  ageBlasts(state);
  ageAwards(state);
  if (state.phase === 'playing') {
    play(state, input, emit);
  } else if (state.phase === 'lost') {
    if (state.phaseAge >= lostSteps) afterLoss(state, emit);
  } else if (state.phase === 'cleared') {
    if (state.phaseAge >= clearedSteps) afterClearing(state, emit);
  } else if (input.charge && state.phaseAge >= endingSteps) {
    descend(state, emit);
  }
}
