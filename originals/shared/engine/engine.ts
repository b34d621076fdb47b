import { fail, number, type Check } from './check.ts';
import { InputLatch, type InputKinds } from './input.ts';

export interface EngineState {
  /** `'over'` at the end. Every other value is the game's own. */
  phase: string;
  score?: number;
  level?: unknown;
}

export interface EngineEvent {
  type: string;
}

/** What a game supplies. `createEngine` adds time, input merging, the event queue and snapshots. */
export interface Rules<State, Input, Event, Level = number> {
  stepSeconds: number;
  inputs: InputKinds<Input>;
  /** A new run, ready to play. Throws, naming `level`, if there is no such level. */
  start(level: Level | undefined, emit: (event: Event) => void): State;
  /** Changes `state` in place by one step. It is not called once the phase is `'over'`. */
  step(state: State, input: Input, emit: (event: Event) => void): void;
  checkState: Check<State>;
}

export interface Engine<State, Input, Event, Level = number> {
  readonly stepSeconds: number;
  /** The kind of each input, which decides how `tick` merges it between steps. */
  readonly inputs: InputKinds<Input>;
  /** Plain JSON data. Steps change it in place, so copy it to keep a snapshot. */
  readonly state: State;
  /** How much of the next step has passed, from 0 to 1, for drawing between steps. */
  readonly fraction: number;
  reset(level?: Level): void;
  /** Runs exactly one step. */
  step(input?: Input): void;
  /**
   * Runs the steps that are due after `dt` seconds, and returns how many.
   * `assist` may replace the input of each step, which is how a computer player joins in.
   */
  tick(dt: number, input?: Input, assist?: (input: Input) => Input): number;
  /** The events since the last drain. */
  drain(): Event[];
  /** Carries on from a snapshot made with the same config and package version. */
  load(state: State): void;
}

/** A computer player: given a game, the input for its next step. */
export type Pilot<Game, Input> = (game: Game) => Input;

/** After a stall, time beyond this is dropped, so the game does not fast-forward. */
export const maxTickSeconds = 0.1;

/** A caller who never drains keeps only the newest events, between this many and twice as many. */
const keptEvents = 5000;

/** Sums of frame times fall a hair short of a whole step; this lets the step run on time. */
const rounding = 1e-9;

const checkSeconds = /* @__PURE__ */ number();

function checkInput(input: unknown): void {
  if (typeof input !== 'object' || input === null) fail('input', 'an object', input);
}

export function createEngine<
  State extends EngineState,
  Input extends object,
  Event extends EngineEvent,
  Level = number,
>(rules: Rules<State, Input, Event, Level>): Engine<State, Input, Event, Level> {
  const { stepSeconds, inputs } = rules;
  const latch = new InputLatch(inputs);
  let events: Event[] = [];
  let owedSeconds = 0;

  const emit = (event: Event): void => {
    if (events.push(event) > 2 * keptEvents) events = events.slice(-keptEvents);
  };
  let state = rules.start(undefined, emit);

  const step = (input = {} as Input): void => {
    checkInput(input);
    if (state.phase !== 'over') rules.step(state, input, emit);
  };
  const replaceState = (next: State, nextEvents: Event[]): void => {
    state = next;
    events = nextEvents;
    owedSeconds = 0;
    latch.clear();
  };

  return {
    stepSeconds,
    inputs,
    step,
    get state() {
      return state;
    },
    get fraction() {
      return Math.max(0, owedSeconds / stepSeconds);
    },
    reset(level) {
      const opening: Event[] = [];
      replaceState(
        rules.start(level, (event) => opening.push(event)),
        opening,
      );
    },
    tick(dt, input = {} as Input, assist) {
      checkInput(input);
      owedSeconds += Math.min(Math.max(checkSeconds(dt, 'dt'), 0), maxTickSeconds);
      latch.add(input);
      let steps = 0;
      for (; owedSeconds + rounding >= stepSeconds; steps++) {
        owedSeconds -= stepSeconds;
        const merged = latch.take();
        step(assist && state.phase !== 'over' ? assist(merged) : merged);
      }
      return steps;
    },
    drain() {
      const drained = events;
      events = [];
      return drained;
    },
    load(snapshot) {
      replaceState(rules.checkState(snapshot, 'state'), []);
    },
  };
}
