import { html } from 'lit';
import '../../kit/parts/vfd/vfd.ts';
import { cycle } from '../shared/engine/math.ts';
import { Cartridge, type CaseSlots, type Frame } from '../shared/handheld/cartridge.ts';
import { followSwipes } from '../shared/handheld/input/pointer.ts';
import { Sequencer } from '../shared/handheld/sound/sequencer.ts';
import type { Status } from '../shared/handheld/types.ts';
import '../shared/screen/index.ts';
import { cardFor } from './case/cards.ts';
import { Dialogs } from './case/dialogs.ts';
import { menuKeys, playKeys } from './case/keys.ts';
import { lcd } from './case/lcd.ts';
import { fallRate } from './engine/rules.ts';
import { beatsPerMinute, speeds, type Speed } from './engine/speed.ts';
import type { ZapEvent, ZapInput } from './engine/state.ts';
import { playDeal, type Zap } from './engine/zap.ts';
import type { Proving } from './proving.ts';
import { settingsSlot, type Settings } from './saved.ts';
import { layoutOf } from './screen/layout.ts';
import { looks, type Look } from './screen/looks.ts';
import { confettiSeconds, paintScene, type Scene } from './screen/paint.ts';
import { tile } from './screen/sheet.ts';
import { Shelf, type Picked } from './shelf.ts';
import { cascadeCue, cues } from './sounds.ts';
import { Thumb } from './thumb.ts';
import { tune } from './tune.ts';
import type { ZapTypes } from './types.ts';

/** The share of a frame that a proof may take. */
const provingMilliseconds = 4;
/** What a press of Start may add to a proof without being felt. */
const provingCapsules = 80;
const toastSeconds = 1.2;
/** A waiting jar dances for this long, and then saves the battery. */
const danceSeconds = 30;
/** A thumb still tapping as a try ends must not begin the next. */
const deafSeconds = 0.7;

export class ZapCartridge extends Cartridge<ZapTypes> {
  readonly #shelf = new Shelf(this.deck);
  readonly #dialogs = new Dialogs(this.deck);
  readonly #thumb = new Thumb(this.deck.controls);
  readonly #music = new Sequencer(this.deck.speaker, tune);
  #saved = this.deck.store.read(settingsSlot);
  /** What the player chose on the case, which outlasts an option until that option changes. */
  readonly #chosen: Settings = {};
  #wantsHint = false;
  /** The proof that a press of Start is waiting for. */
  #awaited: Proving | undefined;
  #store = this.deck.store;
  #toast = { text: '', secondsLeft: 0 };

  get #speed(): Speed {
    return this.#chosen.speed ?? this.deck.options.speed ?? this.#saved.speed ?? 'slow';
  }

  get #look(): Look {
    return this.#chosen.look ?? this.deck.options.look ?? this.#saved.look ?? 'classic';
  }

  override get bestTable(): string {
    const { daily, level } = this.deck.run.engine.state;
    return daily ? 'daily' : `level-${level}`;
  }

  createEngine(_seed: number, purpose: 'play' | 'waiting'): Zap {
    const proving = this.#shelf.renew();
    if (purpose === 'play') proving.work();
    return playDeal(proving.deal, this.#speed);
  }

  override onRun(): void {
    this.#music.rewind();
  }

  override onOption(name: string): void {
    const { run, store } = this.deck;
    if (name === 'speed' || name === 'look') delete this.#chosen[name];
    if (name === 'speed') run.engine.state.speed = this.#speed;
    if (['level', 'daily', 'board', 'seed'].includes(name)) this.#shelf.forgetPick();
    // Another tab's saving changes nothing here; another namespace does.
    if (store === this.#store) return;
    [this.#store, this.#saved] = [store, store.read(settingsSlot)];
    if (run.status !== 'waiting') return;
    this.#shelf.forgetPick();
    run.quit();
  }

  override onPress(control: string): boolean {
    const { run } = this.deck;
    const { state } = run.engine;
    if (control === 'speed') this.#choose({ speed: (state.speed = cycle(speeds, state.speed)) }, state.speed);
    else if (control === 'look') this.#choose({ look: cycle(looks, this.#look) }, cycle(looks, this.#look));
    else if (control === 'hint') this.#wantsHint = true;
    else if (control === 'levels') void this.#ask(() => this.#dialogs.chooseLevel(this.#shelf.level));
    else if (control === 'daily') void this.#ask(() => this.#toggleDaily());
    else if (control === 'share') void this.#ask(() => this.#share());
    else return control === 'start' && this.#putsOffStart();
    return true;
  }

  /** A hint asked for between capsules, or in a pause, waits for a capsule to be about. */
  override assist(input: ZapInput): ZapInput {
    if (!this.#wantsHint || !this.deck.run.engine.state.capsule) return input;
    this.#wantsHint = false;
    return { ...input, hint: true };
  }

  override onEvent(event: ZapEvent): void {
    const { deck } = this;
    const { germsLeft, hint } = deck.run.engine.state;
    if (event.type === 'stick') return this.#thumb.capsuleStuck();
    deck.play(event.type === 'cascade' ? cascadeCue(event.chain) : cues[event.type]);
    if (event.type === 'pop' && event.germs > 0) deck.announce(deck.text('germsLeft', { count: germsLeft }));
    if (event.type === 'hint' && hint) deck.announce(deck.text('hintGiven', { column: hint.x + 1 }));
  }

  override onStatus(status: Status): void {
    if (status !== 'playing') this.#thumb.cancel();
    if (status !== 'over') return;
    const { deck } = this;
    this.#shelf.moveOn(deck.run.engine.state);
    // Said here, once it is known whether the progress was saved.
    const { result, score } = deck.run.engine.state;
    const news = new Set([deck.text(result ?? 'full'), this.#statusText()]);
    deck.announce(deck.text('result', { status: [...news].join('. '), score }));
  }

  render(): CaseSlots {
    const { deck } = this;
    const { columns, rows } = layoutOf(deck.run.engine.state.jar);
    const card = cardFor(deck, this.#shelf);
    const label = [deck.text('jar'), card?.title, card?.text].filter(Boolean).join('. ');
    return {
      screen: html`<dt-vfd flush role="img" aria-label=${label} @pointerdown=${this.#onScreenPointer}>
        <dt-pixel-panel .columns=${columns} .rows=${rows}></dt-pixel-panel>
      </dt-vfd>`,
      readouts: lcd(deck, this.#statusText()),
      controls: playKeys(deck),
      extra: html`${menuKeys(deck)}${this.#dialogs.render()}`,
    };
  }

  draw({ dt, time, still }: Frame): boolean {
    const { run, reducedMotion, host } = this.deck;
    const isProving = this.#prove();
    const { state } = run.engine;
    const tempo = beatsPerMinute(fallRate(state));
    if (run.status === 'playing' && !still) {
      this.#music.advance(dt, tempo);
      this.#thumb.advance(dt);
    }
    this.#toast.secondsLeft = still ? 0 : this.#toast.secondsLeft - dt;

    const sinceEnd = time - (run.endedAt ?? -Infinity);
    const dancing = !reducedMotion && run.status === 'waiting' && time < danceSeconds;
    const hopping = !reducedMotion && run.status === 'playing' && !still;
    const cheering = !reducedMotion && state.result === 'cleared' && sinceEnd < confettiSeconds;
    const scene: Scene = {
      state,
      look: this.#look,
      beat: reducedMotion ? undefined : hopping ? this.#music.beat : dancing ? (time * tempo) / 60 : 0,
      cheering: cheering ? sinceEnd : undefined,
      empty: isProving && run.status === 'waiting',
      card: cardFor(this.deck, this.#shelf),
      toast: this.#toast.secondsLeft > 0 ? this.#toast.text : undefined,
    };
    const panel = host.renderRoot.querySelector('dt-pixel-panel');
    panel?.paint((surface) => paintScene(surface, scene), still || reducedMotion ? undefined : dt);
    return isProving || dancing || cheering || sinceEnd < deafSeconds || !!scene.toast || !panel?.settled;
  }

  /** Gives the proof its share of this frame, and says whether it needs more. A held game has no next frame. */
  #prove(): boolean {
    const { run } = this.deck;
    const { proving } = this.#shelf;
    if (proving.done) return false;
    const until = performance.now() + provingMilliseconds;
    proving.work(() => !run.held && performance.now() >= until);
    if (!proving.done) return true;
    if (run.status !== 'waiting') return false;
    if (this.#awaited === proving && !proving.fault) run.start();
    else run.quit();
    return false;
  }

  /** Start waits for a long proof rather than freeze the page. A refused link shows its message first. */
  #putsOffStart(): boolean {
    const { run } = this.deck;
    if (run.isUnderWay) return false;
    const proving = this.#shelf.renew();
    if (proving.done) return false;
    proving.work((capsules) => capsules >= provingCapsules);
    if (proving.done && !proving.fault) return false;
    this.#awaited = proving;
    run.quit();
    return true;
  }

  #statusText(): string {
    const { deck } = this;
    const { result } = deck.run.engine.state;
    if (deck.run.status !== 'over') return deck.statusText;
    if (this.#shelf.unsaved) return deck.text('notSaved');
    return deck.statusText === deck.text('gameOver') ? deck.text(result ?? 'full') : deck.statusText;
  }

  #choose(setting: Settings, name: Speed | Look): void {
    const { deck } = this;
    Object.assign(this.#chosen, setting);
    deck.store.change(settingsSlot, (saved) => ({ ...saved, ...setting }));
    this.#toast = { text: deck.text(name), secondsLeft: toastSeconds };
    deck.announce(deck.text(name));
  }

  async #ask(question: () => Promise<Picked | undefined>): Promise<void> {
    const { run } = this.deck;
    run.pause();
    this.#awaited = undefined;
    const picked = await question();
    if (!picked) return;
    this.#shelf.pick(picked);
    run.quit();
  }

  async #toggleDaily(): Promise<Picked | undefined> {
    const { status, engine } = this.deck.run;
    const hasBegun = status === 'paused' && engine.state.capsules > 0;
    if (hasBegun && !(await this.#dialogs.confirmLeaving())) return undefined;
    return engine.state.daily ? { level: this.#shelf.level } : { daily: true };
  }

  async #share(): Promise<Picked | undefined> {
    const { status, engine } = this.deck.run;
    const isUnproved = status === 'waiting' && !this.#shelf.proving.done;
    return isUnproved ? undefined : this.#dialogs.share(engine.state.board);
  }

  readonly #onScreenPointer = (down: PointerEvent): void => {
    const { controls, run } = this.deck;
    if (down.button !== 0) return;
    if (run.status === 'playing' && !run.held) {
      const { width } = (down.currentTarget as Element).getBoundingClientRect();
      return this.#thumb.follow(down, (width * tile) / layoutOf(run.engine.state.jar).columns);
    }
    if (!run.held && run.time - (run.endedAt ?? -Infinity) < deafSeconds) return;
    followSwipes(down, { swipe: () => {}, tap: () => controls.tap('start', 'tap') });
  };
}
