/** What a game tells the handheld: its declarations, and the program that `setup` returns. */
import type { CSSResultGroup, TemplateResult } from 'lit';
import type { Direction, Point } from '../engine/direction.ts';
import type { Pilot } from '../engine/engine.ts';
import type { Screen, Size } from '../screen/screen.ts';
import type { CaseSize } from './case/sizes.ts';
import type { Game } from './game.ts';
import type { CaseControl, Control } from './input/controls.ts';
import type { ScreenPointer } from './input/screen-input.ts';
import type { CaseMessage } from './messages.ts';
import type { OptionRules } from './options.ts';
import type { Cue } from './sound/synth.ts';
import type { Save } from './store.ts';
import type { AnyEngine, EventOf, InputOf, Status } from './types.ts';

/** The types that tell one game from another. `defineGame` infers them. A game in several files names them once. */
export interface GameTypes {
  engine: AnyEngine;
  /** What `draw` is handed: `PixelScreen`, `DotScreen` or `VectorScreen`. */
  screen: unknown;
  /** Its own options, without those of every game. */
  options: object;
  /** What each save holds, by name. */
  saves: object;
  control: string;
  message: string;
  sound: string;
  scene: string;
}

export type ControlOf<Types extends GameTypes> = Types['control'] | CaseControl;

/** A menu, an editor or the like, with keys of its own. */
export interface Scene<Name extends string = string> {
  /** These are live only in the scenes that list them, and there they come before any other control. */
  controls?: readonly Name[];
  /** Touches on the case belong to the game and do not scroll the page, and a tap on the screen starts nothing. */
  capturesTouch?: boolean;
}

export interface GameDefinition<Types extends GameTypes> {
  /** The element's name. Less any `dt-`, it is also the name that the game saves under. */
  tag: string;
  /** The size at which the case is laid out. It is 320 by 640 unless given. */
  size?: CaseSize;
  /** A logotype, 20 px high. Without one, or when a page translates `title`, the title is printed. */
  logo?: TemplateResult;
  /** Printed with the logotype, such as `DT-01`. */
  model?: string;
  /** For the game's own markup. The case's places can be moved through `[data-grid]` and `[data-area]`. */
  styles?: CSSResultGroup;
  /** Where the sound switch starts. Off, unless given. */
  soundByDefault?: boolean;
  /** Each becomes a property of the element, an attribute in kebab case, and an option of `mount`. */
  options?: OptionRules<Types['options']>;
  /** These come before the case's own: `start`, `pause`, `escape`, `sound` and `fullscreen`. */
  controls: Record<Types['control'], Control<NoInfer<InputOf<Types['engine']>>>>;
  /** Its own words, and any of the case's that it would put differently. `{name}` is filled in. */
  messages: Record<Types['message'], string> & { title: string; help: string } & Partial<
      Record<CaseMessage, string>
    >;
  sounds?: Record<Types['sound'], Cue>;
  saves?: { [Name in keyof Types['saves']]: Save<Types['saves'][Name]> };
  scenes?: Record<Types['scene'], Scene<NoInfer<ControlOf<Types>>>>;
  /** Makes the engine of each run, unless the program has a `createEngine`. */
  engine?: (config: { seed: number }) => Types['engine'];
  /** With a pilot, the waiting screen is a demo. The program's `createPilot` comes before it. */
  pilot?: () => NoInfer<Pilot<Types['engine'], InputOf<Types['engine']>>>;
  /** How many times a second the demo is drawn, for a costly picture. Unless given, it is drawn in every frame. */
  demoRate?: number;
  screen: Screen<Types['screen']>;
  /** Runs once for each element, when its options are in. It may not read `game.state` or `game.best` yet. */
  setup(game: Game<Types>): NoInfer<Program<Types>>;
}

/** What goes on the case. Each place takes what the layout helpers return, a Lit template, or a list of them. */
export interface Layout {
  /** The LCD. Without it, the case shows `scoreboard(game)`. */
  readouts?: unknown;
  /** Under the left thumb. */
  left?: unknown;
  /** Under the right thumb. */
  right?: unknown;
  /** A column of keys beside the screen. */
  menu?: unknown;
  /** Beside the Full screen key. Without it, the case has a primary Start key there. `null` leaves it empty. */
  start?: unknown;
}

export interface Frame {
  /** Seconds since the last frame, slowed by `pace`. It is 0 when `still`. */
  dt: number;
  /** Seconds since the run began. It stands still in a pause, and follows `hooks.step` exactly. */
  time: number;
  /** Seconds since the run ended, and 0 until then. */
  sinceEnd: number;
  /** How far between the last two steps to draw, from 0 to 1. It is 1 whenever the clock is stopped. */
  fraction: number;
  /** No frame will follow, so draw the settled picture. It must be the same every time. */
  still: boolean;
}

/** A game's side of the handheld: what it shows, and how it answers. */
export interface Program<Types extends GameTypes> {
  /** Called on every frame and every change, so keep it cheap. */
  layout(): Layout;
  /** Moves whatever is not the engine's, before each `draw`. Returns true to ask for another frame. */
  update?(frame: Frame): boolean | void;
  /** Only draws. It may be called again for the same frame, as when the finish changes. */
  draw(screen: Types['screen'], frame: Frame): void;

  /** An engine ready to play, for a run or for the waiting screen. `game.quit()` asks for a new waiting one. */
  createEngine?(seed: number, purpose: 'play' | 'waiting'): Types['engine'];
  /** The demo's player, or `undefined` for a waiting screen that stands still. */
  createPilot?(): Pilot<Types['engine'], InputOf<Types['engine']>> | undefined;
  /** Replaces the input of each step of a run, to aim at a pointer or to let a computer player join in. */
  assist?(input: InputOf<Types['engine']>, engine: Types['engine']): InputOf<Types['engine']>;

  /** The scene that is showing, if any. */
  scene?(): Types['scene'] | undefined;
  /** Which best score a run competes for, asked as it begins, or `undefined` for none. Without it, `default`. */
  bestTable?(): string | undefined;
  /** The score that competes for the best. Without it, the state's `score`. */
  score?(): number;
  /** Words for the status line in place of the usual ones. */
  statusText?(usual: string): string | undefined;
  /** What a screen reader calls the screen. Without it, the title. */
  screenLabel?(): string;
  /** The picture's size, if it is not the one that the screen was declared with. */
  screenSize?(): Size;
  /** The lamp is red in play for as long as this is true. */
  isLifeLost?(): boolean;
  /** The lamp is green at the end if this is true. */
  isWon?(): boolean;

  /** The element joined a page. Give `signal` to any listener: it aborts when the element leaves. */
  onConnect?(page: Window, signal: AbortSignal): void;
  /** The engine or its state was replaced, and time is 0 again: forget effects and trails. */
  onRun?(): void;
  /** The status changed. Anything announced here is said in place of the status and score. */
  onStatus?(status: Status): void;
  /** An engine event, the demo's included. A demo is kept silent. */
  onEvent?(event: EventOf<Types['engine']>): void;
  /** An option changed. `storage` means that the saves are now those of another namespace. */
  onOption?(name: string): void;
  /** Another tab saved something. */
  onSavesChanged?(): void;
  /** A control went down. Return true to keep it from the case and the engine, as a menu does. */
  onPress?(control: ControlOf<Types>): boolean | void;
  /** A character was typed. Return true to keep the key from every control. */
  onType?(character: string): boolean | void;
  /** A mouse, pen or finger on the screen, in the picture's own units. */
  onPointer?(pointer: ScreenPointer): void;
  /** Each turn of a drag on the screen, and `undefined` when it ends. */
  onSwipe?(direction: Direction | undefined): void;
  /** A press on the screen that was no drag. Unless this returns true, it starts or resumes a game not in play. */
  onTap?(point: Point): boolean | void;
  /** A gamepad's right stick moved, within the unit circle. The left one is the D-pad. */
  onStick?(push: Point): void;
}
