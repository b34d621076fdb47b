import { offsets, type Direction, type Pilot, type Point } from '../shared/engine/index.ts';
import type { Frame, Layout, Program, ScreenPointer, Status, VectorScreen } from '../shared/game.ts';
import { Aim, clockwiseSpin } from './aim.ts';
import { createPilot, createRimShooter, type RimInput } from './engine/index.ts';
import { takeTurns, type Match, type MatchEvent } from './engine/turns.ts';
import { layout } from './layout.ts';
import { Menu } from './menu.ts';
import { Records } from './records.ts';
import { isInitial } from './score-table.ts';
import { Effects } from './screen/effects.ts';
import { drawBanner, drawEnding, drawMenu, drawPlay, drawScores, menuHit } from './screen/pages.ts';
import { cueFor } from './sounds.ts';
import type { RimGame, RimTypes } from './types.ts';
import * as words from './words.ts';

/** The demo opens once an enemy has climbed this far, so that even a still of it shows a fight. */
const demoDepth = 0.3;
const mostDemoLeadSteps = 360;

export class RimProgram implements Program<RimTypes> {
  readonly #game: RimGame;
  readonly #menu: Menu;
  readonly #records: Records;
  readonly #aim = new Aim();
  #effects = new Effects();
  #showsScores = false;

  constructor(game: RimGame) {
    this.#game = game;
    this.#records = new Records(game);
    this.#menu = new Menu(
      () => game.options,
      (table) => game.saved('reached')[table] ?? 0,
    );
  }

  createEngine(seed: number, purpose: 'play' | 'waiting'): Match {
    const { config, level, players } = this.#menu;
    const count = purpose === 'play' ? players : 1;
    const match = takeTurns(Array.from({ length: count }, () => createRimShooter({ ...config, seed })));
    match.reset(level);
    if (purpose === 'play') return match;
    const { state } = match;
    while (state.steps < mostDemoLeadSteps && state.enemies.every(({ depth }) => depth > demoDepth))
      match.step();
    match.drain();
    return match;
  }

  createPilot(): Pilot<Match, RimInput> {
    const pilot = createPilot();
    return (match) => {
      // The demo previews the chosen level, so it starts again rather than moving on.
      if (match.state.level !== this.#menu.level) match.reset(this.#menu.level);
      return pilot(match);
    };
  }

  assist(input: RimInput, match: Match): RimInput {
    return this.#aim.steer(match, input);
  }

  scene(): RimTypes['scene'] | undefined {
    const { status } = this.#game;
    if (status === 'playing' || status === 'paused') return undefined;
    if (this.#showsScores) return 'scores';
    if (status === 'waiting') return 'menu';
    return this.#records.signing ? 'initials' : 'result';
  }

  bestTable(): string {
    return this.#menu.table;
  }

  score(): number {
    return Math.max(...this.#game.engine.players.map(({ score }) => score));
  }

  statusText(): string | undefined {
    const game = this.#game;
    const { players, turn } = game.engine;
    return game.status === 'playing' && players.length > 1
      ? game.text('player', { value: turn + 1 })
      : undefined;
  }

  screenLabel(): string {
    return this.#game.text('web');
  }

  isLifeLost(): boolean {
    return this.#game.state.phase === 'dying';
  }

  layout(): Layout {
    return layout(this.#game, this.scene(), this.#onKnob);
  }

  draw(screen: VectorScreen, { fraction }: Frame): void {
    const [game, menu, records, scene] = [this.#game, this.#menu, this.#records, this.scene()];
    const { engine, reducedMotion } = game;
    const subject = { game: engine, look: menu.look, effects: this.#effects, reducedMotion, fraction };
    if (scene === 'menu') drawMenu(screen, subject, words.menuPage(game, menu));
    else if (scene === 'scores') drawScores(screen, subject, words.scoresPage(game, menu, records));
    else if (scene) drawEnding(screen, subject, words.endingPage(game, menu, records));
    else if (game.status === 'paused') drawBanner(screen, subject, game.text('paused'), game.prompt);
    else if (engine.isHandingOver) drawBanner(screen, subject, ...words.handover(game));
    else drawPlay(screen, subject, words.playMessage(game, menu));
  }

  onRun(): void {
    this.#effects = new Effects();
    this.#records.close();
  }

  onStatus(status: Status): void {
    this.#aim.drop();
    this.#showsScores = false;
    if (status !== 'over') return;
    this.#records.enter(this.#menu.table);
    this.#game.announce(words.spokenEnding(this.#game, this.#menu, this.#records));
  }

  onOption(name: string): void {
    if (name === 'storage') this.#records.reload();
    else if (name === 'config') this.#menu.reset('preset');
    else if (name === 'preset' || name === 'difficulty' || name === 'players' || name === 'level')
      this.#menu.reset(name);
  }

  onSavesChanged(): void {
    this.#records.reload();
  }

  onEvent(event: MatchEvent): void {
    const game = this.#game;
    if (event.type === 'turn') {
      this.#effects = new Effects();
      game.announce(words.handover(game).join('. '));
      return;
    }
    this.#effects.note(event, game.engine);
    const cue = cueFor(event);
    if (cue) game.play(cue);
    if (event.type === 'message' && !['points', 'gameOver'].includes(event.key))
      game.announce(words.engineMessage(game));
    else if (event.type === 'player-died' && event.lives > 0)
      game.announce(game.text('lives', { value: event.lives }));
    else if (event.type === 'level-start') this.#noteReached(event.level);
  }

  onPress(control: string): boolean {
    const scene = this.scene();
    if (!scene) return false;
    const offset = Object.hasOwn(offsets, control) ? offsets[control as Direction] : undefined;
    if (control === 'scores') this.#showScores(!this.#showsScores);
    else if (scene === 'initials') return this.#sign(control, offset);
    else if (control === 'back' && scene === 'scores') this.#showScores(false);
    else if (control === 'back') this.#game.quit();
    // Fire does not restart a finished game, because the player is probably still hammering it.
    else if (control === 'fire' && this.#game.status === 'waiting') this.#game.start();
    else if (scene === 'menu' && control === 'select') this.#choose({ x: 0, y: 1 });
    else if (scene === 'menu' && offset) this.#choose(offset);
    return false;
  }

  onType(character: string): boolean {
    const letter = character.toUpperCase();
    if (this.scene() !== 'initials' || !isInitial(letter)) return false;
    this.#records.type(letter);
    this.#game.announce(letter);
    return true;
  }

  /** In play, a pointer aims and a press fires. */
  onPointer({ type, button, x, y }: ScreenPointer): void {
    const game = this.#game;
    if (type === 'up' || type === 'cancel') game.hold();
    else if (type === 'leave') this.#aim.lift();
    else if (game.status === 'playing') this.#aim.pointAt({ x, y });
    if (type === 'down' && button === 0 && game.status === 'playing') game.hold('fire');
  }

  onTap(point: Point): boolean {
    const menu = this.#menu;
    const hit = this.scene() === 'menu' && menuHit(point, menu.rows.length);
    if (!hit) return false;
    menu.row = menu.rows[hit.row]!;
    this.#choose({ x: hit.way, y: 0 });
    return true;
  }

  readonly #onKnob = (detents: number): void => {
    const [game, scene] = [this.#game, this.scene()];
    if (game.status === 'playing') game.send({ spin: detents * clockwiseSpin(game.engine) });
    else if (scene === 'menu') this.#choose({ x: Math.sign(detents), y: 0 });
    else if (scene === 'initials') this.#sign('', { x: detents, y: 0 });
    game.refresh();
  };

  /** Up and down pick a row of the menu, and left and right change it. */
  #choose({ x, y }: Point): void {
    const [game, menu] = [this.#game, this.#menu];
    menu.moveRow(y);
    if (x !== 0) {
      menu.change(x);
      game.quit();
    }
    const { label, value } = words.menuRow(game, menu, menu.row);
    game.announce(game.text('setting', { name: label, value }));
  }

  #sign(control: string, offset: Point | undefined): boolean {
    const [game, records] = [this.#game, this.#records];
    if (offset) records.turnLetter(offset.x - offset.y);
    else if (control === 'fire' || control === 'back') records.moveCursor(control === 'fire' ? 1 : -1);
    else return false;
    game.play('move');
    if (records.signing) game.announce(records.signing.entry.initials.charAt(records.signing.cursor));
    else this.#showScores(true);
    return true;
  }

  #showScores(shows: boolean): void {
    const game = this.#game;
    this.#showsScores = shows;
    if (shows) game.announce(words.spokenScores(words.scoresPage(game, this.#menu, this.#records)));
  }

  /** A level that was started on was given, not reached. */
  #noteReached(level: number): void {
    const [game, { table, level: first }] = [this.#game, this.#menu];
    if (game.isRealPlay && level > Math.max(first, game.saved('reached')[table] ?? 0))
      game.save('reached', (reached) => ({ ...reached, [table]: Math.max(reached[table] ?? 0, level) }));
  }
}
