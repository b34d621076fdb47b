import { cycle, type Point } from '../shared/engine/index.ts';
import {
  type Frame,
  type Layout,
  type PixelScreen,
  type Program,
  type ScreenPointer,
  type Size,
  type Status,
} from '../shared/game.ts';
import { Animation } from './animation.ts';
import { BoardPicker, type Picked } from './board-picker.ts';
import { chooseLevel, confirmLeaving, share } from './dialogs.ts';
import { speedsBeside, type Speed } from './engine/speed.ts';
import type { ZapEvent, ZapInput } from './engine/state.ts';
import { playDeal, type Zap } from './engine/zap.ts';
import { Gestures } from './gestures.ts';
import { layout } from './layout.ts';
import { MidnightAlarm } from './midnight.ts';
import { cardFor, endingFor, noticeInWords, type Situation } from './notices.ts';
import { Preferences } from './preferences.ts';
import { ProofScheduler } from './proof-scheduler.ts';
import { promptAt } from './screen/ending.ts';
import { layoutOf, usualPicture } from './screen/layout.ts';
import { looks, type Look } from './screen/looks.ts';
import { paintScene } from './screen/paint.ts';
import { SlowerOffer } from './slower-offer.ts';
import { cascadeCue } from './sounds.ts';
import { Narrator } from './speech.ts';
import type { ZapGame, ZapTypes } from './types.ts';

export class ZapProgram implements Program<ZapTypes> {
  readonly #game: ZapGame;
  readonly #picker: BoardPicker;
  readonly #preferences: Preferences;
  readonly #gestures: Gestures;
  readonly #proofs: ProofScheduler;
  readonly #animation: Animation;
  readonly #offer = new SlowerOffer();
  readonly #narrator = new Narrator((name, values) => this.#game.text(name, values));
  readonly #midnight = new MidnightAlarm(() => this.#game.refresh());
  #dailies: string[];
  #wantsHint = false;

  constructor(game: ZapGame) {
    this.#game = game;
    this.#picker = new BoardPicker(game);
    this.#preferences = new Preferences(game, () => this.#picker.usualSpeed);
    this.#gestures = new Gestures(game);
    this.#proofs = new ProofScheduler(game, this.#picker);
    this.#animation = new Animation(game);
    this.#dailies = this.#game.saved('dailies');
  }

  get #situation(): Situation {
    return { game: this.#game, picker: this.#picker, dailies: this.#dailies, offer: this.#offer.speed };
  }

  get #isUnderWay(): boolean {
    return this.#game.status === 'playing' || this.#game.status === 'paused';
  }

  /** A loaded run can have a speed of its own. */
  get #speed(): Speed {
    return this.#isUnderWay ? this.#game.state.speed : this.#preferences.speed;
  }

  createEngine(_seed: number, purpose: 'play' | 'waiting'): Zap {
    const proving = this.#picker.renew();
    if (purpose === 'play') proving.work();
    return playDeal(proving.deal, this.#preferences.speed);
  }

  bestTable(): string {
    const { daily, level, board } = this.#game.state;
    if (this.#picker.isShared) return `shared-${board}`;
    return daily ? `daily-${daily}` : `level-${level}`;
  }

  /** A hint asked for between capsules, or in a pause, waits for a capsule to be about. */
  assist(input: ZapInput): ZapInput {
    if (!this.#wantsHint || !this.#game.state.capsule) return input;
    this.#wantsHint = false;
    return { ...input, hint: true };
  }

  layout(): Layout {
    return layout(this.#game, this.#speed, this.#offer.speed);
  }

  statusText(usual: string): string {
    const game = this.#game;
    if (usual === game.text('playing')) return game.text(this.#speed);
    return usual === game.text('gameOver') ? game.text(game.state.result ?? 'full') : usual;
  }

  screenLabel(): string {
    return [this.#game.text('jar'), ...noticeInWords(this.#situation)].join('. ');
  }

  screenSize(): Size {
    // A win has no jar in it, so it need not have the big jar's small pixels.
    if (this.isWon()) return usualPicture;
    const { columns, rows } = layoutOf(this.#game.state.jar);
    return { width: columns, height: rows };
  }

  isWon(): boolean {
    return this.#game.state.result === 'cleared';
  }

  update(frame: Frame): boolean {
    const game = this.#game;
    this.#followDate();
    const isProving = this.#proofs.advance();
    if (game.status === 'playing' && !frame.still) {
      this.#gestures.advance(frame.dt / game.pace);
      const news = this.#narration();
      if (news) game.announce(news);
    }
    return this.#animation.advance(frame) || isProving;
  }

  draw(screen: PixelScreen, frame: Frame): void {
    const { state, status } = this.#game;
    paintScene(screen, {
      ...this.#animation.at(frame),
      state,
      look: this.#preferences.look,
      empty: status === 'waiting' && !this.#picker.proving.done,
      card: cardFor(this.#situation),
      ending: this.#animation.isLastLook(frame) ? undefined : endingFor(this.#situation),
    });
  }

  onConnect(page: Window, signal: AbortSignal): void {
    this.#midnight.connect(page, signal);
  }

  onRun(): void {
    this.#animation.rewind();
    this.#offer.withdraw();
    this.#narrator.forget();
    this.#midnight.set(this.#picker.isToday);
  }

  onOption(name: string): void {
    this.#preferences.onOption(name);
    if (name === 'speed') this.#applySpeed();
    if (['level', 'daily', 'board', 'seed'].includes(name)) this.#picker.forgetPick();
    if (name !== 'storage') return;
    this.onSavesChanged();
    if (this.#game.status !== 'waiting') return;
    this.#picker.forgetPick();
    this.#game.quit();
  }

  onSavesChanged(): void {
    this.#dailies = this.#game.saved('dailies');
  }

  onPress(control: string): boolean {
    const game = this.#game;
    this.#followDate();
    if (control === 'speed') this.#changeSpeed();
    else if (control === 'look') this.#changeLook();
    else if (control === 'hint') this.#wantsHint = true;
    else if (control === 'levels') void this.#changeJar(chooseLevel(game, this.#picker.level));
    else if (control === 'daily') void this.#changeJar(game.state.daily ? {} : { daily: true });
    else if (control === 'share') void this.#changeJar(this.#share());
    else return control === 'start' && !this.#isUnderWay && this.#proofs.putsOffStart();
    return true;
  }

  onPointer(pointer: ScreenPointer): void {
    if (this.#game.status === 'playing' && !this.#game.isHeld) this.#gestures.follow(pointer);
  }

  onTap({ y }: Point): boolean {
    const ending = endingFor(this.#situation);
    const isOnOffer = ending !== undefined && promptAt(this.screenSize(), ending, y)?.emblem === 'slower';
    if (isOnOffer) this.#changeSpeed();
    return isOnOffer;
  }

  onEvent(event: ZapEvent): void {
    const game = this.#game;
    const { germsLeft, hint, speed } = game.state;
    if (event.type === 'stick') return this.#gestures.capsuleStuck();
    game.play(event.type === 'cascade' ? cascadeCue(event.chain) : event.type);
    if (event.type === 'pop' && event.germs > 0) game.announce(game.text('germsLeft', { count: germsLeft }));
    if (event.type === 'rinse') {
      this.#animation.showToast(game.text('rinsed'));
      game.announce(`${game.text('rinsed')} ${game.text('rinsesLeft', { count: event.left })}`);
    }
    if (event.type === 'hint' && hint && speed !== 'calm') {
      game.announce(game.text('hintGiven', { column: hint.x + 1 }));
    }
  }

  onStatus(status: Status): void {
    const game = this.#game;
    this.#narrator.forget();
    if (status !== 'playing') this.#gestures.cancel();
    if (status === 'over') {
      this.#offer.noteEnd(game.state);
      this.#picker.moveOn();
    }
    this.onSavesChanged();
    if (status !== 'over') return;
    // Said here, once it is known whether the progress was saved.
    const [title, ...rest] = noticeInWords(this.#situation);
    const news = [...new Set([title, game.statusText])];
    const result = game.text('result', { status: news.join('. '), score: game.state.score });
    game.announce([result, ...rest.filter((line) => !news.includes(line))].join('. '));
  }

  /** What a player who cannot see has not yet heard about the capsule. Only calm leaves time to listen. */
  #narration(): string {
    const { status, state } = this.#game;
    return status === 'playing' && state.speed === 'calm' ? this.#narrator.news(state) : '';
  }

  /** A jar that is waiting gives way to the new day's. One that is begun is played to its end. */
  #followDate(): void {
    if (this.#game.status === 'waiting' && this.#picker.isOutOfDate) this.#game.quit();
  }

  /** Takes the slower speed on offer and tries again, or else goes on to the next speed. */
  #changeSpeed(): void {
    const offered = this.#offer.speed;
    const speed = offered ?? cycle(speedsBeside(this.#speed, this.#game.state.level), this.#speed);
    this.#preferences.choose({ speed });
    this.#applySpeed();
    if (offered) this.#game.tap('start');
    this.#show(speed);
  }

  #applySpeed(): void {
    this.#offer.withdraw();
    this.#narrator.forget();
    if (this.#isUnderWay) this.#game.send({ speed: this.#preferences.speed });
    else if (this.#game.status === 'waiting') this.#game.quit();
  }

  #changeLook(): void {
    const look = cycle(looks, this.#preferences.look);
    this.#preferences.choose({ look });
    this.#show(look);
  }

  #show(setting: Speed | Look): void {
    const name = this.#game.text(setting);
    this.#animation.showToast(name);
    this.#game.announce([name, this.#narration()].filter(Boolean).join('. '));
  }

  /** Moves to the jar that the player picks, if any, and asks first if that would end a run. */
  async #changeJar(picking: Picked | Promise<Picked | undefined>): Promise<void> {
    const game = this.#game;
    game.pause();
    this.#proofs.cancelStart();
    const picked = await picking;
    const hasBegun = this.#isUnderWay && (game.state.capsules > 0 || game.time > 1);
    if (!picked || (hasBegun && !(await confirmLeaving(game)))) return;
    this.#picker.pick(picked);
    game.quit();
  }

  async #share(): Promise<Picked | undefined> {
    const isUnproved = this.#game.status === 'waiting' && !this.#picker.proving.done;
    return isUnproved ? undefined : share(this.#game);
  }
}
