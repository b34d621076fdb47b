import type { Pilot } from '../engine/engine.ts';
import type { GameDefinition, GameTypes, Program } from './definition.ts';
import type { EventOf, InputOf, Status } from './types.ts';

/** What a run needs from the handheld around it. */
export interface RunHost<Types extends GameTypes> {
  definition: GameDefinition<Types>;
  options: { seed?: number; pace?: number };
  program(): Program<Types>;
  /** Everything that the player is holding. */
  input(): object;
  /** A run began, or jumped to a snapshot. */
  onBegin(): void;
  /** A run is about to be dropped before its end. */
  onDrop(): void;
  onEvent(event: EventOf<Types['engine']>): void;
  onStatus(status: Status): void;
  /** Something changed that the case or the screen shows. */
  onChange(): void;
}

/** How long a finished demo stays on the screen before the next begins. */
const demoRestSeconds = 2;

/** A thumb still tapping as a run ends must not clear its result. */
const resultSeconds = 1;

/** The life of a game: its engine, status and clock. It knows nothing of the page. */
export class Run<Types extends GameTypes> {
  status: Status = 'waiting';
  /** The clock was stopped by `hooks.hold`. */
  held = false;
  /** Whether this is real play, which alone may save scores and progress. */
  isRealPlay = true;
  /** Seconds since the run began, not counting pauses. */
  time = 0;
  /** The time at which the engine's phase became `'over'`. */
  endedAt: number | undefined;
  /** The slowest pace that it has been played at. */
  pace = 1;

  readonly #host: RunHost<Types>;
  #table: string | undefined;
  #engine: Types['engine'] | undefined;
  #pilot: Pilot<Types['engine'], InputOf<Types['engine']>> | undefined;
  /** Counts replaced engines and states, so that work begun for an earlier one can stop. */
  #generation = 0;

  constructor(host: RunHost<Types>) {
    this.#host = host;
  }

  /** The waiting screen's engine is made on first use, once the options are in. */
  get engine(): Types['engine'] {
    return this.#engine ?? this.#begin(this.#create('waiting'), true);
  }

  get isDemo(): boolean {
    // The pilot is made with the engine, on first use.
    return this.status === 'waiting' && this.engine !== undefined && this.#pilot !== undefined;
  }

  get isUnderWay(): boolean {
    return this.status === 'playing' || this.status === 'paused';
  }

  get sinceEnd(): number {
    return this.time - (this.endedAt ?? this.time);
  }

  /** Whether the result is too new for the visitor to clear. */
  get isLocked(): boolean {
    return this.status === 'over' && !this.held && this.sinceEnd < resultSeconds * this.#currentPace;
  }

  /** Which best score it competes for. It is fixed as a run begins, since a later choice is for the next run. */
  get bestTable(): string | undefined {
    const isWaiting = this.status === 'waiting';
    const [table, pace] = isWaiting ? [this.#chosenTable, this.#currentPace] : [this.#table, this.pace];
    return table !== undefined && pace < 1 ? `${table}@${pace}` : table;
  }

  get #chosenTable(): string | undefined {
    const program = this.#host.program();
    return program.bestTable ? program.bestTable() : 'default';
  }

  get #currentPace(): number {
    return this.#host.options.pace ?? 1;
  }

  start(): void {
    this.#drop();
    this.#begin(this.#create('play'), false);
    this.held = false;
    this.#setStatus('playing');
    this.#report();
  }

  pause(): void {
    if (this.status === 'playing') this.#setStatus('paused');
  }

  resume(): void {
    this.held = false;
    this.#setStatus(this.status === 'paused' ? 'playing' : this.status);
  }

  /** Drops the run, and goes back to the waiting screen. */
  quit(): void {
    this.#drop();
    this.#engine = undefined;
    this.#generation++;
    this.isRealPlay = true;
    this.#setStatus('waiting');
  }

  load(state: Types['engine']['state']): void {
    this.#drop();
    const engine = this.status === 'waiting' ? this.#create('play') : this.engine;
    engine.load(state);
    this.#begin(engine, false);
    this.isRealPlay = false;
    if (state.phase !== 'over') return this.#setStatus(this.status === 'paused' ? 'paused' : 'playing');
    // A new result, even if the last run was over too.
    this.status = 'playing';
    this.#report();
  }

  stepByHand(count: number): void {
    for (let step = 0; step < count; step++) {
      // On every step, since a listener may have begun another run.
      if (this.isUnderWay) this.isRealPlay = false;
      this.advance(this.engine.stepSeconds);
    }
    this.#host.onChange();
  }

  /** Hands the engine a change of input at once, so that a tap between two frames is not lost. */
  feed(once: object | undefined): void {
    if (this.isUnderWay) this.engine.tick(0, { ...this.#host.input(), ...once });
  }

  advance(seconds: number): void {
    const { engine } = this;
    const [program, pilot] = [this.#host.program(), this.#pilot];
    const assist =
      program.assist && ((input: InputOf<Types['engine']>) => program.assist?.(input, engine) ?? input);
    this.time += seconds;
    if (this.endedAt !== undefined) {
      if (pilot && this.time - this.endedAt > demoRestSeconds) this.#begin(this.#create('waiting'), true);
      return;
    }
    this.pace = Math.min(this.pace, this.#currentPace);
    if (pilot) engine.tick(seconds, {}, () => pilot(engine));
    else if (this.status !== 'waiting') engine.tick(seconds, this.#host.input(), assist);
    this.#report();
  }

  #drop(): void {
    if (this.isUnderWay) this.#host.onDrop();
  }

  #create(purpose: 'play' | 'waiting'): Types['engine'] {
    const { definition, options } = this.#host;
    const seed = options.seed ?? Math.floor(Math.random() * 2 ** 31);
    const engine = this.#host.program().createEngine?.(seed, purpose) ?? definition.engine?.({ seed });
    if (!engine) throw new TypeError(`<${definition.tag}> needs an engine, or a createEngine in its program`);
    return engine;
  }

  #begin(engine: Types['engine'], waiting: boolean): Types['engine'] {
    const program = this.#host.program();
    const createPilot = program.createPilot?.bind(program) ?? this.#host.definition.pilot;
    this.#engine = engine;
    this.#generation++;
    this.#pilot = waiting ? createPilot?.() : undefined;
    this.time = 0;
    this.endedAt = undefined;
    this.isRealPlay = true;
    this.pace = this.#currentPace;
    if (!waiting) {
      this.#table = this.#chosenTable;
      this.#host.onBegin();
    }
    program.onRun?.();
    return engine;
  }

  #report(): void {
    const engine = this.#engine;
    const generation = this.#generation;
    for (const event of engine?.drain() ?? []) {
      this.#host.onEvent(event);
      if (generation !== this.#generation) return;
    }
    if (engine?.state.phase !== 'over' || this.endedAt !== undefined) return;
    this.endedAt = this.time;
    if (this.status !== 'waiting') this.#setStatus('over');
  }

  #setStatus(status: Status): void {
    const changed = status !== this.status;
    this.status = status;
    if (changed) this.#host.onStatus(status);
    this.#host.onChange();
  }
}
