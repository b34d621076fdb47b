import type { ReactiveElement } from 'lit';
import { MediaQuery, reducedMotion } from '../../../kit/controllers/media-query.ts';
import { TokenReader } from '../../../kit/controllers/token-reader.ts';
import type { InputKind } from '../engine/input.ts';
import { BestScore } from './best-score.ts';
import type { Cartridge, GameDefinition, GameTypes } from './cartridge.ts';
import { FrameLoop } from './frame-loop.ts';
import { FullScreen } from './full-screen.ts';
import { Controls, fromCode } from './input/controls.ts';
import { Gamepads } from './input/gamepads.ts';
import { Listeners } from './listeners.ts';
import { caseMessages, fillIn, type CaseMessage, type MessageValues } from './messages.ts';
import { Presence } from './presence.ts';
import { Run } from './run.ts';
import { Speaker } from './sound/speaker.ts';
import type { Cue } from './sound/synth.ts';
import { soundSlot, Store } from './store.ts';
import type { CommonOptions, EventOf, Status } from './types.ts';

export type OptionsOf<Types extends GameTypes> = CommonOptions<Types['message'] | CaseMessage> &
  Types['options'];

const lampFlashSeconds = 0.8;
const lampColors = { waiting: 'off', playing: 'green', paused: 'amber', over: 'red' } as const;

/** The handheld as a cartridge sees it. It joins the run to input, sound, storage and the page. */
export class Deck<Types extends GameTypes> {
  readonly host: ReactiveElement;
  readonly definition: GameDefinition<Types>;
  /** Checked values. Whatever is not set is `undefined`. */
  readonly options = {} as OptionsOf<Types>;
  readonly run: Run<Types>;
  readonly controls: Controls;
  readonly speaker = new Speaker();
  readonly listeners: Listeners;
  store: Store;
  /** What the live region says. */
  announcement = '';

  readonly #renderNow: () => void;
  readonly #best = new BestScore();
  readonly #loop = new FrameLoop((dt) => this.#frame(dt));
  readonly #presence: Presence;
  readonly #fullScreen: FullScreen;
  readonly #gamepads: Gamepads;
  readonly #systemMotion: MediaQuery;
  readonly #pageMotion: TokenReader<never, 'motion'>;
  #cartridge: Cartridge<Types> | undefined;
  #quiet = false;
  #pictureIsStale = true;
  #lampFlashedAt = -Infinity;

  constructor(host: ReactiveElement, definition: GameDefinition<Types>, renderNow: () => void) {
    this.host = host;
    this.definition = definition;
    this.#renderNow = renderNow;
    this.listeners = new Listeners(host);
    this.store = new Store(definition.id);
    this.speaker.on = definition.soundByDefault;
    this.run = new Run<Types>({
      cartridge: () => this.cartridge,
      seed: () => this.options.seed,
      input: () => this.controls.input,
      onEvent: (event) => this.#onEvent(event),
      onStatus: (status) => this.#onStatus(status),
      onChange: () => this.refresh(),
    });
    this.controls = new Controls(definition.controls, {
      pressed: (name, source) => this.#onPress(name, source),
      changed: (once, source) => this.#onInput(once, source),
      kindOf: (input) => (this.run.engine.inputs as Record<string, InputKind>)[input],
      scene: () => this.cartridge.scene,
    });
    this.#gamepads = new Gamepads(this.controls, (pads) => this.cartridge.onGamepads?.(pads));
    this.#systemMotion = new MediaQuery(host, reducedMotion, () => this.refresh());
    this.#pageMotion = new TokenReader(
      host,
      { colors: {}, scalars: { motion: 'var(--dt-motion, 0.5)' } },
      () => queueMicrotask(() => this.refresh()),
    );
    this.#fullScreen = new FullScreen(host, () => this.#onLeft());
    this.#presence = new Presence(host, {
      left: () => this.#onLeft(),
      appeared: () => this.#onAppeared(),
      focusChanged: (focused) => this.#gamepads.listen(focused),
      gamepadConnected: () => this.#gamepads.poll(),
      storageChanged: (key) => this.store.owns(key) && this.#onStorage(),
    });
  }

  /** Made on first use, so that its constructor can read the options and the store. */
  get cartridge(): Cartridge<Types> {
    return (this.#cartridge ??= this.definition.createCartridge(this));
  }

  get reducedMotion(): boolean {
    const { motion = 'auto' } = this.options;
    if (motion !== 'auto') return motion === 'reduce';
    const page = this.#pageMotion.current?.scalars.motion;
    return page === 0 || (page !== 1 && this.#systemMotion.matches);
  }

  get best(): number {
    return this.#best.value(this.cartridge.bestTable ?? '', this.run.counts);
  }

  get lampColor(): (typeof lampColors)[Status] {
    const since = this.run.time - this.#lampFlashedAt;
    return this.run.status === 'playing' && since >= 0 && since < lampFlashSeconds
      ? 'red'
      : lampColors[this.run.status];
  }

  /** The status in the player's words, for the LCD. */
  get statusText(): string {
    const { status } = this.run;
    if (status === 'over') return this.text(this.#best.verdict);
    return this.text(status === 'waiting' ? 'pressStart' : status);
  }

  text(name: Types['message'] | CaseMessage, values?: MessageValues): string {
    const defaults: Partial<Record<string, string>> = caseMessages;
    const own: Partial<Record<string, string>> = this.definition.messages;
    return fillIn(this.options.messages?.[name] ?? own[name] ?? defaults[name] ?? name, values);
  }

  /** Plays a cue of the game. A demo and steps made by hand are silent. */
  play(cue: Cue): void {
    if (!this.#quiet) this.speaker.play(cue);
  }

  /** Says something politely to a screen reader. Keep it for finds and results. A demo says nothing. */
  announce(message: string): void {
    if (this.#quiet && this.run.status === 'waiting') return;
    // A live region stays silent unless its text changes.
    this.announcement = message === this.announcement ? `${message}\u00a0` : message;
    this.host.requestUpdate();
  }

  /** Turns the lamp red for a moment, for a lost life. */
  flashLamp(): void {
    this.#lampFlashedAt = this.run.time;
  }

  /** Renders the case and draws the screen again, for a change that the deck cannot know of. */
  refresh(): void {
    this.#pictureIsStale = true;
    this.host.requestUpdate();
    if (this.host.isConnected) this.#loop.wake();
  }

  /** Settles the picture at once, so that a fade is not frozen half way and nothing changes afterwards. */
  hold(): void {
    if (this.run.held) return;
    this.run.held = true;
    this.speaker.silence();
    this.#pictureIsStale = true;
    if (this.host.hasUpdated) this.#frame(0);
  }

  quietly(work: () => void): void {
    const wasQuiet = this.#quiet;
    this.#quiet = true;
    try {
      work();
    } finally {
      this.#quiet = wasQuiet;
    }
  }

  /** Call once the page's first options are in, since the visitor's saved choice wins over them. */
  restoreSound(): void {
    this.speaker.on = this.store.read(soundSlot) ?? this.speaker.on;
    this.host.requestUpdate();
  }

  /** The visitor moved the switch, so the choice is saved. */
  switchSound(on: boolean): void {
    this.speaker.on = on;
    this.speaker.wake();
    this.store.change(soundSlot, () => on);
    this.host.requestUpdate();
  }

  setOption(name: string, value: unknown, definesRun = false): void {
    const options = this.options as Record<string, unknown>;
    const changed = JSON.stringify(options[name]) !== JSON.stringify(value);
    options[name] = value;
    if (name === 'sound') this.speaker.on = this.options.sound ?? this.definition.soundByDefault;
    if (!changed) return;
    if (name === 'storage') {
      this.store = new Store(this.definition.id, this.options.storage);
      this.#best.refresh(this.store);
    }
    this.#cartridge?.onOption?.(name);
    if (definesRun) this.run.quit();
    this.refresh();
  }

  #frame(dt: number): boolean {
    const { run } = this;
    this.#gamepads.poll();
    const live = !run.held && this.#presence.visible;
    const stoppedDemo = run.isDemo && this.reducedMotion;
    if (live && run.status !== 'paused' && !stoppedDemo) {
      if (run.status === 'waiting') this.quietly(() => run.advance(dt));
      else run.advance(dt);
    }
    // A listener may have removed the game, or held it.
    const still = run.held || !this.#presence.visible;
    if (!this.host.isConnected || (still && !live && !this.#pictureIsStale)) return false;

    const running = !still && (run.status === 'playing' || (run.isDemo && !stoppedDemo));
    const fraction = running ? run.engine.fraction : 1;
    this.#pictureIsStale = false;
    this.#renderNow();
    const settling = this.cartridge.draw({ dt: still ? 0 : dt, time: run.time, fraction, still });
    return running || (settling && !still);
  }

  #onPress(name: string, source: string): boolean {
    const { run } = this;
    // A gamepad sends the case no event of its own to wake the sound.
    if (source !== fromCode) this.speaker.wake();
    if (name === 'sound') {
      this.switchSound(!this.speaker.on);
      this.announce(this.text(this.speaker.on ? 'soundOn' : 'soundOff'));
      return true;
    }
    if (name === 'fullscreen') {
      this.#fullScreen.toggle();
      return true;
    }

    const wasFrozen = run.held && run.status === 'playing' && source !== fromCode;
    if (source !== fromCode) run.held = false;
    this.refresh();
    if (wasFrozen) this.#presence.lookAgain();
    if (wasFrozen && name === 'start') return true;
    if (this.cartridge.onPress?.(name)) return true;

    if (run.status === 'playing') {
      if (!['start', 'pause', 'escape'].includes(name)) return false;
      run.pause();
    } else if (run.status === 'paused') {
      if (name !== 'start' && name !== 'pause') return false;
      run.resume();
    } else {
      if (name !== 'start' && !this.controls.starts(name)) return false;
      run.start();
    }
    return true;
  }

  #onInput(once: object | undefined, source: string): void {
    const { run } = this;
    // A spinner turned by the visitor plays on, as a key does. A pointer that merely passes over does not.
    if (once && source !== fromCode && run.held) run.resume();
    if (run.status === 'playing' || source === fromCode) run.feed(once);
    this.host.requestUpdate();
  }

  #onEvent(event: EventOf<Types['engine']>): void {
    this.cartridge.onEvent?.(event);
    if (this.run.status !== 'waiting') this.listeners.publish(event.type, event, 'dt-game-event', event);
  }

  #onStatus(status: Status): void {
    const { run, cartridge } = this;
    if (status === 'playing') this.#presence.lookAgain();
    if (status === 'paused' || status === 'waiting') this.speaker.silence();
    if (status === 'paused') this.controls.releaseAll();
    if (run.time === 0) this.#lampFlashedAt = -Infinity;

    const { score } = status === 'over' || status === 'paused' ? run.engine.state : { score: undefined };
    // Another game on this page may have raised it, and only other tabs are told of that.
    this.#best.refresh(this.store);
    if (status === 'over') this.#best.record(this.store, cartridge.bestTable, score, run.counts);
    const result =
      score === undefined ? this.statusText : this.text('result', { status: this.statusText, score });
    this.announce((status === 'over' && cartridge.describeResult?.()) || result);
    cartridge.onStatus?.(status);
    this.listeners.publish('status', status, 'dt-status', { status });
  }

  #onAppeared(): void {
    this.#best.refresh(this.store);
    if (this.run.held && !this.#pictureIsStale) return;
    this.refresh();
  }

  #onLeft(): void {
    if (!this.run.held) {
      this.run.pause();
      this.controls.releaseAll();
    }
    this.speaker.silence();
    if (this.host.isConnected) return;
    this.controls.releaseAll();
    this.speaker.release();
    this.#loop.stop();
  }

  #onStorage(): void {
    this.#best.refresh(this.store);
    this.#cartridge?.onOption?.('storage');
    this.refresh();
  }
}
