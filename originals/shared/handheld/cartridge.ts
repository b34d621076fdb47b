import type { Pilot } from '../engine/engine.ts';
import type { Deck } from './deck.ts';
import type { Control } from './input/controls.ts';
import type { CaseMessage } from './messages.ts';
import type { OptionRules } from './options.ts';
import type { Cue } from './sound/synth.ts';
import type { AnyEngine, EventOf, InputOf, Status } from './types.ts';

/** The types that tell one game from another. */
export interface GameTypes {
  engine: AnyEngine;
  /** Its own options, without those of every game. */
  options: object;
  control: string;
  /** The names of its own messages. */
  message: string;
}

/** Everything that the handheld needs to know about a game. */
export interface GameDefinition<Types extends GameTypes> {
  /** Its folder, its tag less `dt-`, and its storage key. */
  id: string;
  soundByDefault: boolean;
  /** Its own words, and any of the case's that it would put differently. */
  messages: Record<Types['message'] | 'title' | 'help', string> & Partial<Record<CaseMessage, string>>;
  options: OptionRules<Types['options']>;
  /** These come before the case's own: `start`, `pause`, `escape`, `sound` and `fullscreen`. */
  controls: Record<Types['control'], Control<InputOf<Types['engine']>>>;
  /** Every sound that it makes, so that each can be heard in the manual and checked in a test. */
  cues: Record<string, Cue>;
  createCartridge(deck: Deck<Types>): Cartridge<Types>;
}

/** What goes in the case. Each slot is a grid area of the same name, which a game's styles may rearrange. */
export interface CaseSlots {
  screen: unknown;
  readouts: unknown;
  controls: unknown;
  /** More children of the panel: a second group of controls, a dialog. */
  extra?: unknown;
}

export interface Frame {
  /** Seconds since the last frame; 0 when `still`. */
  dt: number;
  /** Seconds since the run began. It stands still in a pause, and follows `hooks.step` exactly. */
  time: number;
  /** How far between the last two steps to draw, from 0 to 1. It is 1 whenever the clock is stopped. */
  fraction: number;
  /** No frame will follow, so draw the settled picture with no trace or fade. It must be the same every time. */
  still: boolean;
}

/** A game's side of the handheld: what it shows, and how it answers. One is made for each element. */
export abstract class Cartridge<Types extends GameTypes> {
  /** Decides which controls are live. Call `deck.refresh()` after changing it. */
  scene = 'main';

  protected readonly deck: Deck<Types>;

  constructor(deck: Deck<Types>) {
    this.deck = deck;
  }

  /** Which best score the run competes for, or `undefined` if the game keeps none. */
  get bestTable(): string | undefined {
    return 'default';
  }

  /** Whether touches belong to the game rather than scrolling the page. */
  get capturesTouch(): boolean {
    return this.deck.run.status === 'playing';
  }

  /** An engine ready to play, for a run or for the waiting screen. */
  abstract createEngine(seed: number, purpose: 'play' | 'waiting'): Types['engine'];

  /** Called on every frame and every change, so keep it cheap. */
  abstract render(): CaseSlots;

  /** Paints the screen. Returns true while it needs more frames though the engine has stopped. */
  abstract draw(frame: Frame): boolean;

  /** With a pilot, the waiting screen is a demo. It is asked again after each `run.quit()`. */
  createDemoPilot?(): Pilot<Types['engine'], InputOf<Types['engine']>> | undefined;

  /** Replaces the input of each step of a run, to let a computer player join in. */
  assist?(input: InputOf<Types['engine']>): InputOf<Types['engine']>;

  /** The engine or its state was replaced, and time is 0 again: forget effects and trails. */
  onRun?(): void;

  /** An engine event, the demo's included. The deck keeps a demo silent. */
  onEvent?(event: EventOf<Types['engine']>): void;

  onStatus?(status: Status): void;

  /** A control went down. Return true to keep it from the case and the engine, as a menu does. */
  onPress?(control: string): boolean;

  /** An option changed, or (`storage`) another tab saved something. */
  onOption?(name: string): void;

  /** The connected gamepads, while the game has focus, for analogue sticks. */
  onGamepads?(pads: Gamepad[]): void;

  /** What a screen reader hears at the end, if the status and score do not say it. */
  describeResult?(): string;
}
