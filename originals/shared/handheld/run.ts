import type { Pilot } from '../engine/engine.ts';
import type { Cartridge, GameTypes } from './cartridge.ts';
import type { EventOf, InputOf, Status } from './types.ts';

/** What a run needs from the handheld around it. */
export interface RunHost<Types extends GameTypes> {
  cartridge(): Cartridge<Types>;
  seed(): number | undefined;
  /** Everything that the player is holding. */
  input(): object;
  onEvent(event: EventOf<Types['engine']>): void;
  onStatus(status: Status): void;
  /** Something changed that the case or the screen shows. */
  onChange(): void;
}

/** How long a finished demo stays on the screen before the next begins. */
const demoRestSeconds = 2;

/** The life of a game: its engine, status and clock. It knows nothing of the page. */
export class Run<Types extends GameTypes> {
  status: Status = 'waiting';
  /** The clock was stopped by `hooks.hold`. */
  held = false;
  /** Whether this is real play, which alone may save scores and progress. */
  counts = true;
  /** Seconds since the run began, not counting pauses. */
  time = 0;
  /** The time at which the engine's phase became `'over'`. */
  endedAt: number | undefined;

  readonly #host: RunHost<Types>;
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

  start(): void {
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
    this.#engine = undefined;
    this.#generation++;
    this.counts = true;
    this.#setStatus('waiting');
  }

  load(state: Types['engine']['state']): void {
    const engine = this.status === 'waiting' ? this.#create('play') : this.engine;
    engine.load(state);
    this.#begin(engine, false);
    this.counts = false;
    if (state.phase !== 'over') return this.#setStatus(this.status === 'paused' ? 'paused' : 'playing');
    // A new result, even if the last run was over too.
    this.status = 'playing';
    this.#report();
  }

  stepByHand(count: number): void {
    for (let step = 0; step < count; step++) {
      // On every step, since a listener may have begun another run.
      if (this.isUnderWay) this.counts = false;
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
    const [cartridge, pilot] = [this.#host.cartridge(), this.#pilot];
    this.time += seconds;
    if (this.endedAt !== undefined) {
      if (pilot && this.time - this.endedAt > demoRestSeconds) this.#begin(this.#create('waiting'), true);
      return;
    }
    if (pilot) engine.tick(seconds, {}, () => pilot(engine));
    else if (this.status !== 'waiting')
      engine.tick(seconds, this.#host.input(), cartridge.assist?.bind(cartridge));
    this.#report();
  }

  #create(purpose: 'play' | 'waiting'): Types['engine'] {
    const seed = this.#host.seed() ?? Math.floor(Math.random() * 2 ** 31);
    return this.#host.cartridge().createEngine(seed, purpose);
  }

  #begin(engine: Types['engine'], waiting: boolean): Types['engine'] {
    const cartridge = this.#host.cartridge();
    this.#engine = engine;
    this.#generation++;
    this.#pilot = waiting ? cartridge.createDemoPilot?.() : undefined;
    this.time = 0;
    this.endedAt = undefined;
    this.counts = true;
    cartridge.onRun?.();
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
