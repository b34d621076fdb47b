import { cycle } from '../shared/engine/math.ts';
import { CaseDialog } from '../shared/handheld/case/dialog.ts';
import { pageAt } from '../shared/handheld/sharing.ts';
import { Editor } from './editor/editor.ts';
import { hasTile, type Level } from './engine/level.ts';
import { tiles } from './engine/world.ts';
import { Dialogs } from './library/dialogs.ts';
import { messageFor } from './library/importing.ts';
import { LevelList } from './library/level-list.ts';
import { LinkWatcher } from './library/link-watcher.ts';
import { readLink } from './library/link.ts';
import { playersMessages } from './screen/cards.ts';
import { cues } from './sounds.ts';
import { playerChoices, type MirrorDeck, type Players } from './types.ts';

/** Everything between runs: the level list, the choice of players, and the way in and out of the editor. */
export class Menus {
  readonly list: LevelList;
  readonly dialog: CaseDialog;
  players: Players;
  /** It stays open behind a test play. */
  editor?: Editor;

  readonly #deck: MirrorDeck;
  readonly #dialogs: Dialogs;

  constructor(deck: MirrorDeck) {
    this.#deck = deck;
    this.players = deck.options.players ?? 'both';
    this.list = new LevelList(deck);
    this.dialog = new CaseDialog(deck.host);
    this.#dialogs = new Dialogs(this.dialog, (name, values) => deck.text(name, values));
    new LinkWatcher(deck.host, (hash) => this.#openLink(hash));
  }

  /** What Start would play, unless it has no delivery zone yet. */
  get playable(): number | Level | undefined {
    const { number, level } = this.editor
      ? { number: undefined, level: this.editor.draft.level }
      : this.list.chosen;
    return hasTile(level, tiles.zone) ? (number ?? level) : undefined;
  }

  /** Returns whether the press was used up. */
  press(control: string): boolean {
    return this.editor ? this.#pressInEditor(this.editor, control) : this.#pressInList(control);
  }

  closeEditor(): void {
    this.editor?.rest();
    this.editor = undefined;
  }

  #pressInEditor(editor: Editor, control: string): boolean {
    if (control === 'start') {
      editor.rest();
      if (this.playable !== undefined) return false;
      editor.tell(this.#deck.text('noZone'));
    } else if (control === 'escape' || control === 'quit') {
      this.closeEditor();
      this.#showChosen();
    } else editor.press(control);
    return true;
  }

  #pressInList(control: string): boolean {
    const { list } = this;
    const deck = this.#deck;
    const isStart = control === 'start' || control === 'choose';
    list.notice = '';
    if (control === 'edit' || (isStart && list.chosen.kind === 'new')) {
      this.editor = new Editor(deck, list, this.#dialogs);
      deck.run.quit();
      deck.announce(`${deck.text('editor')}. ${deck.text('editorHelp')} ${deck.text('editorKeys')}`);
    } else if ((isStart || control === 'export') && this.playable === undefined)
      list.tell(deck.text('noZone'));
    else if (isStart) {
      list.keepLinked();
      deck.run.start();
    } else if (control === 'previous' || control === 'next') {
      list.turn(control === 'next' ? 1 : -1);
      this.#showChosen();
      deck.play(cues.select);
    } else if (control === 'players' || control === 'up' || control === 'down')
      this.#turnPlayers(control === 'up' ? -1 : 1);
    else if (control === 'import') void this.#import();
    else if (control === 'delete') void this.#delete();
    else if (control === 'export') {
      void this.#dialogs.offerLevel(list.chosen.level, pageAt(deck.options.shareUrl).href);
    } else return false;
    return true;
  }

  #turnPlayers(by: number): void {
    this.players = cycle(playerChoices, this.players, by);
    this.#deck.announce(this.#deck.text(playersMessages[this.players]));
    this.#deck.play(cues.select);
  }

  /** Starts the demo again on the chosen level. */
  #showChosen(): void {
    const { notice, chosen } = this.list;
    this.#deck.run.quit();
    this.#deck.announce(notice || (chosen.kind === 'new' ? this.#deck.text('newLevel') : chosen.level.name));
  }

  async #import(): Promise<void> {
    const level = await this.#dialogs.askForLevel();
    if (!level) return;
    this.list.add(level);
    this.#showChosen();
  }

  async #delete(): Promise<void> {
    const { chosen } = this.list;
    if (chosen.kind !== 'saved') return this.list.tell(this.#deck.text('notYours'));
    if (!(await this.#dialogs.askToDelete(chosen.level))) return;
    this.list.delete(chosen);
    this.#showChosen();
  }

  #openLink(hash: string): void {
    const { options, run } = this.#deck;
    // A link never displaces a run, a drawing, or the level that the page asked for.
    if (this.editor || options.level !== undefined || run.isUnderWay) return;
    try {
      const level = readLink(hash);
      this.list.offer(level);
      this.#showChosen();
    } catch (error) {
      this.list.tell(this.#deck.text(messageFor(error)));
    }
  }
}
