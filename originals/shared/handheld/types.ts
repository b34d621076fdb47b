import type { Engine, EngineEvent, EngineState } from '../engine/engine.ts';

export type AnyEngine = Engine<EngineState, object, EngineEvent, never>;
export type InputOf<Game extends AnyEngine> = NonNullable<Parameters<Game['step']>[0]>;
export type EventOf<Game extends AnyEngine> = ReturnType<Game['drain']>[number];

export type Status = 'waiting' | 'playing' | 'paused' | 'over';

/** Watches and drives a game from code. */
export interface Hooks<Game extends AnyEngine = AnyEngine, Control extends string = string> {
  readonly status: Status;
  /** The engine's live state. Copy it to keep a snapshot. */
  readonly state: Game['state'];
  /** Listens for a change of status. Returns a function that unsubscribes. */
  on(type: 'status', listener: (status: Status) => void): () => void;
  /** Listens for an engine event. Returns a function that unsubscribes. */
  on<Type extends EventOf<Game>['type']>(
    type: Type,
    listener: (event: EventOf<Game> & { type: Type }) => void,
  ): () => void;
  /** Begins a new run, whatever the status. */
  start(): void;
  pause(): void;
  /** Carries on after `pause` or `hold`. */
  resume(): void;
  press(control: Control): void;
  release(control: Control): void;
  /** Sets an axis, a spinner or a pointer, or holds a key with `true` and lets it go with `false`. */
  set(control: Control | (keyof InputOf<Game> & string), value: unknown): void;
  /** Jumps to a snapshot of the engine's state. The run no longer counts toward the best score. */
  load(state: Game['state']): void;
  /** Stops the clock, leaving picture and status as they are, until `resume` or the visitor plays on. */
  hold(): void;
  /** Advances by hand. The run no longer counts toward the best score. */
  step(count?: number): void;
}

declare global {
  interface HTMLElementEventMap {
    'dt-status': CustomEvent<{ status: Status }>;
    'dt-game-event': CustomEvent<EngineEvent>;
  }
}
