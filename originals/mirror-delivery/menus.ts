import { cycle } from '../shared/engine/index.ts';
import { pageAt } from '../shared/game.ts';
import { Editor } from './editor/editor.ts';
import { hasTile, type Level } from './engine/level.ts';
import { skills, type Skill } from './engine/pilot/skills.ts';
import { playerChoices, soloRole, type Players } from './engine/seats.ts';
import { tiles } from './engine/world.ts';
import { Dialogs } from './library/dialogs.ts';
import { messageFor } from './library/importing.ts';
import { LevelList } from './library/level-list.ts';
import { readLink } from './library/link.ts';
import type { Results } from './results.ts';
import type { MirrorGame } from './types.ts';

const playersMessages = {
  both: 'playersBoth',
  luke: 'playersLuke',
  crow: 'playersCrow',
  none: 'playersNone',
} as const;

/** Everything between runs: the level list, the choice of players, and the way in and out of the editor. */
export class Menus {
  readonly list: LevelList;
  players: Players = 'both';
  skill: Skill;
  /** Whether the case shows the keys for making and sharing levels. */
  isBuilding = false;
  /** It stays open behind a test play. */
  editor?: Editor;

  readonly #game: MirrorGame;
  readonly #dialogs: Dialogs;
  #seenHash = '';
  /** A link that came during a run or a drawing. */
  #waitingLink?: string;

  constructor(game: MirrorGame, results: Results) {
    const { players = 'both', skill = 'normal', level } = game.options;
    this.#game = game;
    this.#dialogs = new Dialogs(game);
    this.list = new LevelList(game);
    this.skill = skill;
    this.seat(players);
    const role = soloRole(players);
    if (role && level === undefined) this.list.reload(String(results.firstUnbeaten(role, skill) ?? 0));
  }

  /** What Start would play, unless it has no delivery zone yet. */
  get playable(): number | Level | undefined {
    const { number, level } = this.editor
      ? { number: undefined, level: this.editor.draft.level }
      : this.list.chosen;
    return hasTile(level, tiles.zone) ? (number ?? level) : undefined;
  }

  seat(players: Players): void {
    this.players = players;
    this.list.orderFor(soloRole(players));
  }

  describePlayers(): string {
    const players = this.#game.text(playersMessages[this.players]);
    return this.players === 'both' ? players : `${players} · ${this.#game.text(this.skill)}`;
  }

  /** Returns whether the press was used up. */
  press(control: string): boolean {
    return this.editor ? this.#pressInEditor(this.editor, control) : this.#pressInList(control);
  }

  closeEditor(): void {
    this.editor?.rest();
    this.editor = undefined;
  }

  /** Reads the saved levels again, and follows with the demo if the chosen one has changed. */
  reload(): void {
    const before = JSON.stringify(this.playable);
    this.list.reload();
    if (this.#game.status === 'waiting' && JSON.stringify(this.playable) !== before) this.#game.quit();
  }

  /** Takes a level link in the page's address, once. Any other hash is the page's business. */
  noticeHash(hash: string): void {
    const isNew = hash !== this.#seenHash;
    this.#seenHash = hash;
    // A link never displaces the level that the page asked for.
    if (!isNew || !/^#level=\d+\.[\w-]{8}/.test(hash) || this.#game.options.level !== undefined) return;
    this.#waitingLink = hash;
    if (!this.openWaitingLink()) this.#game.announce(this.#game.text('linkWaiting'));
  }

  get hasWaitingLink(): boolean {
    return this.#waitingLink !== undefined;
  }

  /** A link waits until the list is showing. Returns whether one was opened. */
  openWaitingLink(): boolean {
    const hash = this.#waitingLink;
    if (hash === undefined || this.editor || this.#game.status !== 'waiting') return false;
    this.#waitingLink = undefined;
    try {
      this.list.offer(readLink(hash));
      this.#showChosen();
    } catch (error) {
      this.list.tell(this.#game.text(messageFor(error)));
    }
    return true;
  }

  #pressInEditor(editor: Editor, control: string): boolean {
    if (control === 'start') {
      editor.rest();
      if (this.playable !== undefined) return false;
      editor.tell(this.#game.text('noZone'));
    } else if (control === 'escape' || control === 'quit') {
      this.closeEditor();
      this.#showChosen();
    } else editor.press(control);
    return true;
  }

  #pressInList(control: string): boolean {
    const { list } = this;
    const game = this.#game;
    const isStart = control === 'start' || control === 'choose';
    list.notice = '';
    if (control === 'edit' || (isStart && list.chosen.kind === 'new')) {
      this.editor = new Editor(game, list, this.#dialogs);
      game.quit();
      game.announce(`${game.text('editor')}. ${game.text('editorHelp')} ${game.text('editorKeys')}`);
    } else if ((isStart || control === 'export') && this.playable === undefined)
      list.tell(game.text('noZone'));
    else if (isStart) {
      list.keepLinked();
      game.start();
    } else if (control === 'previous' || control === 'next') {
      list.turn(control === 'next' ? 1 : -1);
      this.#showChosen();
      game.play('select');
    } else if (control === 'players' || control === 'up' || control === 'down' || control === 'skill') {
      if (control === 'skill') this.skill = cycle(skills, this.skill, 1);
      else this.seat(cycle(playerChoices, this.players, control === 'up' ? -1 : 1));
      game.announce(this.describePlayers());
      game.play('select');
    } else if (control === 'build' || (control === 'escape' && this.isBuilding)) {
      this.isBuilding = !this.isBuilding;
      game.play('select');
    } else if (control === 'import') void this.#import();
    else if (control === 'delete') void this.#delete();
    else if (control === 'export')
      void this.#dialogs.offerLevel(list.chosen.level, pageAt(game.options.shareUrl).href);
    else return false;
    return true;
  }

  /** Starts the demo again on the chosen level. */
  #showChosen(): void {
    const { notice, chosen } = this.list;
    this.#game.quit();
    this.#game.announce(notice || (chosen.kind === 'new' ? this.#game.text('newLevel') : chosen.level.name));
  }

  async #import(): Promise<void> {
    const level = await this.#dialogs.askForLevel();
    if (!level) return;
    this.list.add(level);
    this.#showChosen();
  }

  async #delete(): Promise<void> {
    const { chosen } = this.list;
    if (chosen.kind !== 'saved') return this.list.tell(this.#game.text('notYours'));
    if (!(await this.#dialogs.askToDelete(chosen.level))) return;
    this.list.delete(chosen);
    this.#showChosen();
  }
}
