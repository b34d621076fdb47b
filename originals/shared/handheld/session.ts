import type { ReactiveElement } from 'lit';
import { windowOf } from '../../../kit/base/window-of.ts';
import { MediaQuery, reducedMotion } from '../../../kit/controllers/media-query.ts';
import { TokenReader } from '../../../kit/controllers/token-reader.ts';
import type { InputKind } from '../engine/input.ts';
import type { Display, Size } from '../screen/screen.ts';
import { CaseFit } from './case/case-fit.ts';
import type { CaseDialog } from './case/dialog.ts';
import { createGame } from './create-game.ts';
import type { Frame, GameDefinition, GameTypes, Program, Scene } from './definition.ts';
import { FrameLoop } from './frame-loop.ts';
import { FullScreen } from './full-screen.ts';
import type { Game } from './game.ts';
import { Controls } from './input/controls.ts';
import { Gamepads } from './input/gamepads.ts';
import { readKeyboardLayout } from './input/keyboard.ts';
import { Router } from './input/router.ts';
import { Listeners } from './listeners.ts';
import type { OptionsOf } from './options.ts';
import { Presence } from './presence.ts';
import { Run } from './run.ts';
import { Saves, soundSave } from './saves.ts';
import { Speaker } from './sound/speaker.ts';
import type { Cue } from './sound/synth.ts';
import type { EventOf, Status } from './types.ts';
import { Wording } from './wording.ts';

const lampColors = { waiting: 'off', playing: 'green', paused: 'amber', over: 'red' } as const;

/** One element's game. It joins the run to the program, input, sound, storage and the page. */
export class Session<Types extends GameTypes> {
  readonly host: ReactiveElement;
  readonly definition: GameDefinition<Types>;
  /** Checked values. Whatever is not set is `undefined`. */
  readonly options = {} as OptionsOf<Types>;
  readonly game: Game<Types>;
  readonly run: Run<Types>;
  readonly router = new Router<Types>(this);
  readonly controls: Controls;
  readonly wording: Wording;
  readonly speaker = new Speaker();
  readonly listeners: Listeners;
  readonly saves: Saves;
  readonly presence: Presence;
  readonly fullScreen: FullScreen;
  readonly fit: CaseFit;
  /** What the live region says. */
  announcement = '';
  isRendering = false;
  /** Made by the first `ask`, so that a game with no dialogs does not carry their code. */
  dialog: CaseDialog | undefined;

  readonly #renderNow: () => void;
  readonly #loop: FrameLoop;
  readonly #gamepads = new Gamepads(this.router);
  readonly #systemMotion: MediaQuery;
  readonly #pageMotion: TokenReader<never, 'motion'>;
  #program: Program<Types> | undefined;
  #display: Display<Types['screen']> | undefined;
  #isSettingUp = false;
  #quiet = false;
  #pictureIsStale = true;
  /** Real time in frames of the demo that were not drawn. */
  #undrawnSeconds = 0;

  constructor(host: ReactiveElement, definition: GameDefinition<Types>, renderNow: () => void) {
    const { options, router } = this;
    this.host = host;
    this.definition = definition;
    this.#renderNow = renderNow;
    this.#loop = new FrameLoop(
      (dt) => this.#frame(dt),
      () => windowOf(host),
    );
    this.game = createGame(this);
    this.listeners = new Listeners(host);
    this.saves = new Saves(definition.tag, definition.saves ?? {}, () =>
      this.announce(this.wording.text('notSaved')),
    );
    this.speaker.on = definition.soundByDefault ?? false;
    this.run = new Run<Types>({
      definition,
      options,
      program: () => this.program,
      input: () => this.controls.input,
      onBegin: () => this.saves.beginRun(),
      onDrop: () => this.#recordBest(),
      onEvent: (event) => this.#onEvent(event),
      onStatus: (status) => this.#onStatus(status),
      onChange: () => this.refresh(),
    });
    this.controls = new Controls(definition.controls, definition.scenes ?? {}, {
      pressed: (name, source) => router.press(name, source),
      changed: (once, source) => router.feed(once, source),
      kindOf: (input) => (this.run.engine.inputs as Record<string, InputKind>)[input],
      scene: () => this.program.scene?.(),
    });
    this.wording = new Wording(definition.messages, options, this.controls);
    this.#systemMotion = new MediaQuery(host, reducedMotion, () => this.refresh());
    this.#pageMotion = new TokenReader(
      host,
      { colors: {}, scalars: { motion: 'var(--dt-motion, 0.5)' } },
      () => queueMicrotask(() => this.refresh()),
    );
    this.fullScreen = new FullScreen(host, () => this.#onLeft());
    this.fit = new CaseFit(host, definition.size, options, () => this.refresh());
    this.presence = new Presence(host, () => this.display.element, {
      left: () => this.#onLeft(),
      appeared: () => this.#onAppeared(),
      focusChanged: (focused) => this.#onFocus(focused),
      gamepadConnected: () => this.#gamepads.poll(),
      storageChanged: (key) => this.saves.store.owns(key) && this.#onSavesChanged(),
    });
  }

  /** Made on first use, so that `setup` can read the options and the saves. */
  get program(): Program<Types> {
    if (this.#program) return this.#program;
    if (this.#isSettingUp)
      throw new Error(`<${this.definition.tag}> has no run until its setup has returned`);
    this.#isSettingUp = true;
    try {
      return (this.#program = this.definition.setup(this.game));
    } finally {
      this.#isSettingUp = false;
    }
  }

  get display(): Display<Types['screen']> {
    return (this.#display ??= this.definition.screen.createDisplay());
  }

  get screenSize(): Size {
    return this.program.screenSize?.() ?? this.definition.screen;
  }

  get scene(): Scene | undefined {
    const scenes: Partial<Record<string, Scene>> = this.definition.scenes ?? {};
    return scenes[this.program.scene?.() ?? ''];
  }

  /** Whether touches belong to the game rather than scrolling the page. */
  get capturesTouch(): boolean {
    return this.run.status === 'playing' || this.scene?.capturesTouch === true;
  }

  get reducedMotion(): boolean {
    const { motion = 'auto' } = this.options;
    if (motion !== 'auto') return motion === 'reduce';
    const page = this.#pageMotion.current?.scalars.motion;
    return page === 0 || (page !== 1 && this.#systemMotion.matches);
  }

  get lampColor(): (typeof lampColors)[Status] {
    const { status } = this.run;
    if (status === 'playing' && this.program.isLifeLost?.()) return 'red';
    return status === 'over' && this.program.isWon?.() ? 'green' : lampColors[status];
  }

  get statusText(): string {
    const {
      run: { status },
      saves,
      wording,
    } = this;
    if (saves.hasFailed && status !== 'playing') return wording.text('notSaved');
    const over = saves.best.isNew ? 'newBest' : 'gameOver';
    const usual = wording.text({ waiting: 'pressStart', playing: 'playing', paused: 'paused', over }[status]);
    return this.program.statusText?.(usual) ?? usual;
  }

  play(cue: Cue): void {
    if (!this.#quiet) this.speaker.play(cue);
  }

  announce(message: string): void {
    if (this.#quiet && this.run.status === 'waiting') return;
    // A live region stays silent unless its text changes.
    this.announcement = message === this.announcement ? `${message}\u00a0` : message;
    this.host.requestUpdate();
  }

  /** Renders the case and draws the screen again. */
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
  load(): void {
    this.speaker.on = this.saves.store.read('sound', soundSave) ?? this.speaker.on;
    if (windowOf(this.host).matchMedia?.('(pointer: coarse)').matches) this.controls.device = 'touch';
    this.host.requestUpdate();
  }

  /** The visitor moved the switch, so the choice is saved. */
  switchSound(on: boolean): void {
    this.speaker.on = on;
    this.speaker.wake();
    this.saves.store.change('sound', soundSave, () => on);
    this.host.requestUpdate();
  }

  setOption(name: string, value: unknown, definesRun = false): void {
    const options = this.options as Record<string, unknown>;
    const changed = JSON.stringify(options[name]) !== JSON.stringify(value);
    options[name] = value;
    if (name === 'sound') this.speaker.on = this.options.sound ?? this.definition.soundByDefault ?? false;
    if (!changed) return;
    if (name === 'storage') this.saves.useNamespace(this.options.storage);
    if (name === 'layout') this.fit.choose();
    this.#program?.onOption?.(name);
    if (definesRun) this.run.quit();
    this.refresh();
  }

  #frame(realSeconds: number): boolean {
    const { run, presence, program } = this;
    const { pace = 1 } = this.options;
    const seconds = realSeconds * pace;
    this.#gamepads.poll();
    const live = !run.held && presence.visible;
    const stoppedDemo = run.isDemo && this.reducedMotion;
    if (live && run.status !== 'paused' && !stoppedDemo) {
      if (run.status === 'waiting') this.quietly(() => run.advance(seconds));
      else run.advance(seconds);
    }
    // A listener may have removed the game, or held it.
    const still = run.held || !presence.visible;
    if (!this.host.isConnected || (still && !live && !this.#pictureIsStale)) return false;

    const running = !still && (run.status === 'playing' || (run.isDemo && !stoppedDemo));
    const elapsed = this.#undrawnSeconds + realSeconds;
    // A little early, or a frame that came a hair too soon would make the picture wait for the next.
    const isDue = !running || !run.isDemo || elapsed * (this.definition.demoRate ?? Infinity) >= 0.9;
    const isSkipped = !isDue && elapsed > 0 && !this.#pictureIsStale;
    this.#undrawnSeconds = isSkipped ? elapsed : 0;
    if (isSkipped) return true;

    const frameNow = (): Frame => ({
      dt: still ? 0 : elapsed * pace,
      time: run.time,
      sinceEnd: run.sinceEnd,
      fraction: running ? run.engine.fraction : 1,
      still,
    });
    this.#pictureIsStale = false;
    const isBusy = program.update?.(frameNow()) === true;
    this.#renderNow();
    // Afresh, since `update` may have begun another run.
    const frame = frameNow();
    const trace = still || this.reducedMotion ? Infinity : elapsed;
    const isFading = this.display.show((screen) => program.draw(screen, frame), this.screenSize, trace);
    return running || (!still && (isBusy || isFading || run.isLocked));
  }

  #recordBest(): void {
    const { bestTable, engine, isRealPlay, status } = this.run;
    const score = this.program.score?.() ?? engine.state.score;
    if (bestTable !== undefined && score !== undefined && (isRealPlay || status === 'over'))
      this.saves.recordBest(bestTable, score, isRealPlay);
  }

  #onEvent(event: EventOf<Types['engine']>): void {
    this.program.onEvent?.(event);
    if (this.run.status !== 'waiting') this.listeners.publish(event.type, event, 'dt-game-event', event);
  }

  #onStatus(status: Status): void {
    const hasStopped = status === 'over' || status === 'paused';
    if (status === 'playing') this.presence.lookAgain();
    if (status === 'paused' || status === 'waiting') this.speaker.silence();
    if (status === 'paused') this.controls.releaseAll();
    if (hasStopped) this.#recordBest();
    else this.saves.refresh();

    const score = hasStopped ? this.run.engine.state.score : undefined;
    const { statusText, wording } = this;
    this.announce(score === undefined ? statusText : wording.text('result', { status: statusText, score }));
    const said = this.announcement;
    this.program.onStatus?.(status);
    // Neither the result nor a failure to save it may talk over the other.
    const warning = wording.text('notSaved');
    if (hasStopped && this.saves.hasFailed && this.announcement !== said) {
      const result = this.announcement.trim() === warning ? said : this.announcement;
      this.announce(result.includes(warning) ? result : `${result} ${warning}.`);
    }
    this.listeners.publish('status', status, 'dt-status', { status });
  }

  #onFocus(focused: boolean): void {
    if (focused) readKeyboardLayout();
    this.#gamepads.listen(focused ? windowOf(this.host) : undefined);
  }

  #onAppeared(): void {
    this.saves.refresh();
    if (!this.run.held || this.#pictureIsStale) this.refresh();
  }

  #onLeft(): void {
    const { run } = this;
    if (!run.held) {
      run.pause();
      this.controls.releaseAll();
    } else if (run.isUnderWay) this.#recordBest();
    this.speaker.silence();
    if (this.host.isConnected) return;
    this.controls.releaseAll();
    this.speaker.release();
    this.#loop.stop();
  }

  #onSavesChanged(): void {
    this.saves.refresh();
    this.#program?.onSavesChanged?.();
    this.refresh();
  }
}
