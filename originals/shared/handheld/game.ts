import type { Size } from '../screen/screen.ts';
import type { LayoutName } from './case/sizes.ts';
import type { ControlOf, GameTypes } from './definition.ts';
import type { InputDevice } from './input/controls.ts';
import type { CaseMessage, MessageValues } from './messages.ts';
import type { OptionsOf } from './options.ts';
import type { Cue } from './sound/synth.ts';
import type { AnyEngine, InputOf, Status } from './types.ts';

/** An engine without the means to change it. */
export type EngineView<Engine extends AnyEngine> = Omit<Engine, 'step' | 'tick' | 'reset' | 'load' | 'drain'>;

/** All that a game sees of the handheld. */
export interface Game<Types extends GameTypes> {
  readonly status: Status;
  /** The state of the run, or of the waiting screen. */
  readonly state: Readonly<Types['engine']['state']>;
  readonly engine: EngineView<Types['engine']>;
  /** Checked values. Whatever is not set is `undefined`. */
  readonly options: Readonly<OptionsOf<Types>>;
  /** Seconds since the run began, as `Frame` has it. */
  readonly time: number;
  /** The slowest `pace` that this run has had. */
  readonly pace: number;
  readonly best: number;
  /** Every saved best score, by the names that `bestTable` gave. */
  readonly bestScores: Readonly<Record<string, number>>;
  /** Whether the run that has ended beat the best score. */
  readonly isNewBest: boolean;
  /** False for a demo, and for a run that was loaded or stepped by hand. Only real play should be saved. */
  readonly isRealPlay: boolean;
  readonly isDemo: boolean;
  /** Whether `hooks.hold` has stopped the clock. */
  readonly isHeld: boolean;
  readonly reducedMotion: boolean;
  readonly layout: LayoutName;
  /** The size at which the case is laid out now. */
  readonly size: Size;
  /** What the visitor used last. A mouse counts as `keys`. */
  readonly device: InputDevice;
  /** The status in the player's words. It says so when something could not be saved. */
  readonly statusText: string;
  /** What to press to start or go on, for the device in use: "Press Enter", "Tap to play" or "Press Start". */
  readonly prompt: string;

  text(name: Types['message'] | CaseMessage, values?: MessageValues): string;
  /** What a control is called on the device in use: "Space", "A", or by touch the message of the same name. */
  controlName(control: ControlOf<Types>): string;
  /** A demo and steps made by hand are silent. */
  play(sound: Types['sound'] | Cue): void;
  /** Says something politely to a screen reader, in place of what was said last. A demo says nothing. */
  announce(message: string): void;

  /** What a save holds now. It reads storage, so keep the value and do not ask on every frame. */
  saved<Name extends keyof Types['saves']>(name: Name): Types['saves'][Name];
  /**
   * Changes what is stored now, which may be another tab's work, and returns whether it reached the disk.
   * If not, it lasts in memory and `change` runs again later, so `change` must have no side effects.
   */
  save<Name extends keyof Types['saves']>(
    name: Name,
    change: (current: Types['saves'][Name]) => Types['saves'][Name],
  ): boolean;

  start(): void;
  pause(): void;
  /** Drops the run, and goes back to a new waiting screen. */
  quit(): void;
  /** Asks for a frame, after a change that no callback made. */
  refresh(): void;

  isDown(control: ControlOf<Types>): boolean;
  /** Presses a control and lets it go, as the visitor would. */
  tap(control: ControlOf<Types>): void;
  /** Holds exactly these controls down, for a gesture. With none, it lets go. */
  hold(...controls: ControlOf<Types>[]): void;
  /** Gives the run's engine an input. A press or a delta happens once, and waits out a pause. The rest stay. */
  send(input: InputOf<Types['engine']>): void;
}
