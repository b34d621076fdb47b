import type { Point } from '../shared/engine/index.ts';
import {
  createMusic,
  type Frame,
  type Layout,
  type Music,
  type PixelScreen,
  type Program,
  type ScreenPointer,
  type Status,
} from '../shared/game.ts';
import { signsFor } from './advice.ts';
import { isDesktop } from './case-size.ts';
import type { Editor } from './editor/editor.ts';
import { createMirrorDelivery, openingState, type MirrorDeliveryEngine } from './engine/game.ts';
import type { MirrorDeliveryPilot } from './engine/pilot/pilot.ts';
import { isPerson, Seats, soloRole } from './engine/seats.ts';
import type { MirrorDeliveryEvent, MirrorDeliveryInput, MirrorDeliveryState } from './engine/state.ts';
import { stepsPerSecond } from './engine/world.ts';
import { layOut } from './layout.ts';
import { Menus } from './menus.ts';
import { Results } from './results.ts';
import { Camera, focusOf } from './screen/camera.ts';
import { listControlAt } from './screen/cards.ts';
import { formats, type Format } from './screen/format.ts';
import { Overlay } from './screen/overlay.ts';
import { isCelebrating, paintEditorScene, paintListScene, paintPlayScene } from './screen/scenes.ts';
import { hangSigns, type HungSign } from './screen/signs.ts';
import { brushAt } from './screen/workbench.ts';
import { tune } from './sounds.ts';
import type { MirrorDeliveryTypes, MirrorGame } from './types.ts';

const tempo = { usual: 132, hurried: 168, hurrySteps: 15 * stepsPerSecond };
const rightButton = 2;

export class MirrorDeliveryProgram implements Program<MirrorDeliveryTypes> {
  readonly #game: MirrorGame;
  readonly #results: Results;
  readonly #menus: Menus;
  readonly #music: Music;
  readonly #camera = new Camera();
  #seats: Seats;
  /** False once the page has changed the players or the skill during this run. */
  #keptSeats = true;
  #advice: string[] = [];
  #signs: HungSign[] = [];

  constructor(game: MirrorGame) {
    this.#game = game;
    this.#results = new Results(game);
    this.#menus = new Menus(game, this.#results);
    this.#music = createMusic(game, tune);
    this.#seats = this.#newSeats();
  }

  /** The editor, unless it is waiting behind a test play. */
  get #editor(): Editor | undefined {
    return this.#game.status === 'waiting' ? this.#menus.editor : undefined;
  }

  /** The run or the demo, or else the chosen level at rest. */
  get #shownState(): MirrorDeliveryState {
    const game = this.#game;
    if (game.status !== 'waiting' || game.isDemo) return game.state;
    return openingState(this.#editor?.draft.level ?? this.#menus.list.chosen.level);
  }

  createEngine(seed: number): MirrorDeliveryEngine {
    return createMirrorDelivery({ seed, level: this.#menus.playable });
  }

  createPilot(): MirrorDeliveryPilot | undefined {
    const { editor, list, playable } = this.#menus;
    if (editor || playable === undefined || list.chosen.kind === 'new') return undefined;
    const seats = new Seats('none', 'normal');
    return (engine) => seats.input(engine, {}, false);
  }

  assist(input: MirrorDeliveryInput, engine: MirrorDeliveryEngine): MirrorDeliveryInput {
    return this.#seats.input(engine, input, this.#game.isRealPlay);
  }

  scene(): MirrorDeliveryTypes['scene'] {
    return this.#game.status !== 'waiting' ? 'play' : this.#menus.editor ? 'editor' : 'list';
  }

  bestTable(): undefined {
    return undefined;
  }

  statusText(): string | undefined {
    const game = this.#game;
    if (this.#editor) return game.text('editor');
    return game.status === 'over'
      ? game.text(game.state.winner === 'luke' ? 'lukeWins' : 'crowWins')
      : undefined;
  }

  screenLabel(): string {
    return `${this.#game.text('street')}: ${this.#shownState.map.name}`;
  }

  screenSize(): Format {
    const game = this.#game;
    if (isDesktop(game.size)) return formats.desktop;
    return game.layout === 'upright' && !this.#editor && soloRole(this.#menus.players)
      ? formats.closeUp
      : formats.phone;
  }

  isLifeLost(): boolean {
    return this.#game.state.effects.some(({ kind }) => kind === 'shards');
  }

  isWon(): boolean {
    const { players } = this.#seats;
    const { winner } = this.#game.state;
    return winner !== null && isPerson(players, winner);
  }

  layout(): Layout {
    const [menus, editor, state, tally] = [this.#menus, this.#editor, this.#shownState, this.#results.tally];
    return layOut(this.#game, { menus, editor, state, tally, fly: (push) => this.onStick(push) });
  }

  update(frame: Frame): boolean {
    const game = this.#game;
    const { players } = this.#menus;
    this.#menus.openWaitingLink();
    if (game.status === 'playing' && !frame.still)
      this.#music.advance(frame.dt, game.state.stepsLeft < tempo.hurrySteps ? tempo.hurried : tempo.usual);

    const isMoving = !frame.still && (game.status === 'playing' || (game.isDemo && !game.reducedMotion));
    this.#camera.follow(
      focusOf(this.#shownState, soloRole(players) ?? 'luke', this.#seats.isWaiting ? 1 : frame.fraction),
      isMoving ? frame.dt : Infinity,
    );
    const signs = game.status === 'playing' || game.status === 'paused' ? signsFor(game, players) : [];
    this.#advice = signs.map(({ text }) => text);
    this.#signs = isDesktop(game.size) ? hangSigns(signs, this.#signs, game.state) : [];
    return (this.#editor?.advance(frame.dt, frame.still) ?? false) || isCelebrating(game, frame);
  }

  draw(screen: PixelScreen, frame: Frame): void {
    const [game, format, editor] = [this.#game, this.screenSize(), this.#editor];
    const view = {
      game,
      frame,
      overlay: new Overlay(screen, format),
      origin: this.#camera.origin(format),
      menus: this.#menus,
      results: this.#results,
    };
    if (editor) paintEditorScene(view, editor);
    else if (game.status === 'waiting') paintListScene(view);
    else paintPlayScene(view, this.#seats, this.#advice, this.#signs);
  }

  onConnect(page: Window, signal: AbortSignal): void {
    const look = (): void => {
      if (!signal.aborted) this.#menus.noticeHash(page.location.hash);
    };
    page.addEventListener('hashchange', look, { signal });
    // After the rest of the options, so that the level goes into the right storage.
    queueMicrotask(look);
  }

  onRun(): void {
    this.#seats = this.#newSeats();
    this.#keptSeats = true;
    this.#signs = [];
    this.#results.beginRun();
    this.#camera.reset();
    this.#music.rewind();
  }

  onStatus(status: Status): void {
    const game = this.#game;
    if (status === 'playing') {
      if (game.state.steps === 0)
        game.announce(`${game.statusText}. ${game.text('goalLuke')}. ${game.text('goalCrow')}.`);
      return;
    }
    // The next run must not begin with the Crow diving for where the mouse was left.
    game.send({ pointer: undefined });
    if (status !== 'over') return;
    const seats = this.#seats;
    if (game.isRealPlay && !this.#menus.editor && seats.players !== 'none')
      this.#results.save(seats, this.#keptSeats);
    this.#results.findNextLevel(seats);
    const { title, reason, figureName, figure, record } = this.#results.describeEnding(seats);
    game.announce(`${title}. ${reason}. ${figureName} ${figure}. ${record}.`);
  }

  onEvent(event: MirrorDeliveryEvent): void {
    const game = this.#game;
    game.play(event.type === 'over' ? `${event.winner}-wins` : event.type);
    if (event.type === 'stun' && event.cause === 'granny') game.play('shotgun');
    if (event.type === 'cat') game.announce(game.text('catComes'));
    if (event.type === 'deliver' && event.left > 0)
      game.announce(game.text('delivered', { left: event.left }));
  }

  onOption(name: string): void {
    const { options, status } = this.#game;
    const menus = this.#menus;
    if (name === 'players') menus.seat(options.players ?? 'both');
    if (name === 'skill') menus.skill = options.skill ?? 'normal';
    if ((name === 'players' || name === 'skill') && status !== 'over')
      [this.#seats, this.#keptSeats] = [this.#newSeats(), false];
    if (name === 'level') {
      menus.closeEditor();
      menus.list.followOption();
    }
    if (name === 'storage') this.onSavesChanged();
  }

  onSavesChanged(): void {
    this.#results.reload();
    this.#menus.reload();
  }

  onPress(control: string): boolean {
    const game = this.#game;
    if (game.status === 'waiting') return this.#menus.press(control);
    const isOver = game.status === 'over';
    const { nextLevel } = this.#results;
    // A link that came during the run is next, before any level of ours.
    const leaves =
      isOver &&
      (control === 'escape' || (control === 'start' && this.#menus.hasWaitingLink && !this.#menus.editor));
    if (control !== 'quit' && !leaves) {
      if (isOver && control === 'start' && nextLevel !== undefined)
        this.#menus.list.reload(String(nextLevel));
      return false;
    }
    // A slip of the thumb only pauses. It takes a second press to lose the run.
    if (game.status === 'playing') game.pause();
    else game.quit();
    return true;
  }

  onPointer(pointer: ScreenPointer): void {
    const [game, format, editor] = [this.#game, this.screenSize(), this.#editor];
    const { type, button, isTouch } = pointer;
    const origin = this.#camera.origin(format);
    const point = { x: pointer.x - origin.x, y: pointer.y - origin.y };
    if (game.status === 'playing') {
      game.send({ pointer: point });
      if (type === 'down' && !isTouch && (button === 0 || button === rightButton))
        game.tap(button === 0 ? 'shoot' : 'peck');
    } else if (type === 'down') editor?.pointerDown(point, button === rightButton, brushAt(pointer, format));
    else if (type === 'up' || type === 'cancel') editor?.pointerUp();
    else editor?.point(point);
  }

  onTap(point: Point): boolean {
    const control = this.scene() === 'list' ? listControlAt(point, this.screenSize()) : undefined;
    if (control) this.#game.tap(control);
    return control !== undefined;
  }

  /** A pointer, the pad on the case and a gamepad can all fly the Crow. Whichever moved last has it. */
  onStick({ x, y }: Point): void {
    this.#game.send({ pointer: undefined, flyX: x, flyY: y });
  }

  #newSeats(): Seats {
    return new Seats(this.#menus.players, this.#menus.skill);
  }
}
