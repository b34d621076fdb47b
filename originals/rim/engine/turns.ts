import { createEngine, type Engine } from '../../shared/engine/index.ts';
import type { RimShooter } from './shooter.ts';
import type { RimEvent, RimInput, RimState } from './state.ts';

/** `player` counts from 1. */
export type MatchEvent = RimEvent | { type: 'turn'; player: number };

/** One or two games played in turn. Its state, web and palette are those of the player whose turn it is. */
export interface Match
  extends Engine<RimState, RimInput, MatchEvent>, Pick<RimShooter, 'config' | 'web' | 'palette'> {
  readonly players: readonly RimState[];
  /** An index into `players`. At the end it is the winner's. */
  readonly turn: number;
  /** Whether play is waiting for the next player to take the controls and press Fire. */
  readonly isHandingOver: boolean;
}

/** The last player is still firing when a turn ends, so Fire is not heard for this many steps. */
const deafSteps = 60;

/** Play passes on with each lost life, and ends when every player is out. */
export function takeTurns(games: readonly RimShooter[]): Match {
  let turn = 0;
  let handover: { steps: number; wasFiring: boolean } | undefined;
  const current = (): RimShooter => games[turn]!;
  const isOut = ({ state }: RimShooter): boolean => state.phase === 'over';

  function passOn(emit: (event: MatchEvent) => void): void {
    const next = (turn + 1) % games.length;
    if (games.every(isOut)) {
      const scores = games.map(({ state }) => state.score);
      turn = scores.indexOf(Math.max(...scores));
      emit({ type: 'game-over', score: current().state.score });
    } else if (next !== turn && !isOut(games[next]!)) {
      turn = next;
      handover = { steps: 0, wasFiring: true };
      emit({ type: 'turn', player: turn + 1 });
    }
  }

  function step(input: RimInput, emit: (event: MatchEvent) => void): void {
    if (handover) {
      const isReady = ++handover.steps > deafSteps && input.fire && !handover.wasFiring;
      handover = isReady ? undefined : { ...handover, wasFiring: Boolean(input.fire) };
      return;
    }
    const game = current();
    const wasDying = game.state.phase === 'dying';
    game.step(input);
    for (const event of game.drain()) if (event.type !== 'game-over') emit(event);
    if (wasDying && game.state.phase !== 'dying') passOn(emit);
  }

  // It has no state of its own: it gives the games one clock, one input and one queue of events.
  const clock = createEngine<{ phase: string }, RimInput, MatchEvent>({
    stepSeconds: current().stepSeconds,
    inputs: current().inputs,
    start(level, emit) {
      if (level !== undefined) for (const game of games) game.reset(level);
      [turn, handover] = [0, undefined];
      current()
        .drain()
        .forEach((event) => emit(event));
      return { phase: 'playing' };
    },
    step: (_, input, emit) => step(input, emit),
    checkState: () => ({ phase: 'playing' }),
  });

  return {
    ...clock,
    config: current().config,
    reset: (level = current().config.startLevels[0]!.level) => clock.reset(level),
    /** A snapshot is one player's game, so it takes the place of the game in hand. */
    load(state) {
      current().load(state);
      clock.load(state);
      handover = undefined;
    },
    get fraction() {
      return handover ? 1 : clock.fraction;
    },
    get state() {
      return current().state;
    },
    get web() {
      return current().web;
    },
    get palette() {
      return current().palette;
    },
    get players() {
      return games.map(({ state }) => state);
    },
    get turn() {
      return turn;
    },
    get isHandingOver() {
      return handover !== undefined;
    },
  };
}
