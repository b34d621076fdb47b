import { ask, copyText, type Answer, type Question } from '../../shared/game.ts';
import { formatLevel } from '../engine/level-text.ts';
import type { Level } from '../engine/level.ts';
import type { Message } from '../messages.ts';
import type { MirrorGame } from '../types.ts';
import { pickFile, readText, saveFile } from './files.ts';
import { levelInText, messageFor } from './importing.ts';
import { linkTo } from './link.ts';

/** The questions that the level list and the editor ask. */
export class Dialogs {
  readonly #game: MirrorGame;

  constructor(game: MirrorGame) {
    this.#game = game;
  }

  /** Asks until `read` accepts the text, showing `rule` when it does not. */
  async askValue<T>(
    title: Message,
    label: Message,
    rule: Message,
    value: string,
    read: (typed: string) => T | undefined,
  ): Promise<T | undefined> {
    const answer = await ask(this.#game, {
      title: this.#game.text(title),
      field: { label: this.#game.text(label), value },
      actions: this.#actions('cancel', 'confirm'),
      check: ({ action, value: typed }) =>
        action === 'confirm' && read(typed) === undefined ? this.#game.text(rule) : undefined,
    });
    return answer?.action === 'confirm' ? read(answer.value) : undefined;
  }

  async askToDelete({ name }: Level): Promise<boolean> {
    const answer = await ask(this.#game, {
      title: this.#game.text('delete'),
      body: this.#game.text('deleteQuestion', { name }),
      actions: this.#actions('cancel', 'delete'),
    });
    return answer?.action === 'delete';
  }

  async askForLevel(): Promise<Level | undefined> {
    let level: Level | undefined;
    const answer = await ask(this.#game, {
      title: this.#game.text('import'),
      field: { label: this.#game.text('importField'), multiline: true },
      actions: this.#actions('cancel', 'chooseFile', 'import'),
      check: async ({ action, value }) => {
        if (action === 'cancel') return undefined;
        try {
          const file = action === 'chooseFile' ? await pickFile() : null;
          if (file === undefined) return '';
          level = levelInText(file ? await readText(file) : value);
          return undefined;
        } catch (error) {
          return this.#game.text(messageFor(error));
        }
      },
    });
    return answer && level;
  }

  async offerLevel(level: Level, page: string): Promise<void> {
    const offer = (label: Message, value: string, ...actions: Message[]): Promise<Answer | undefined> =>
      ask(this.#game, {
        title: level.name,
        field: { label: this.#game.text(label), value, multiline: true, readonly: true },
        actions: this.#actions('close', ...actions),
        check: ({ action }) => (action === 'copy' ? this.#copy(value) : undefined),
      });
    const json = formatLevel(level);
    const answer = await offer('exportField', json, 'saveFile', 'copy', 'link');
    if (answer?.action === 'saveFile') saveFile(level.name, json);
    if (answer?.action === 'link') await offer('linkField', linkTo(level, page), 'copy');
  }

  /** The last is the primary one. */
  #actions(...names: Message[]): Question['actions'] {
    return names.map((id) => ({ id, label: this.#game.text(id), primary: id === names.at(-1) }));
  }

  async #copy(text: string): Promise<string> {
    return this.#game.text((await copyText(text)) ? 'copied' : 'notCopied');
  }
}
