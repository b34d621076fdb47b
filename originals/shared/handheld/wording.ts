import type { Controls } from './input/controls.ts';
import { buttonNames } from './input/gamepads.ts';
import { keyName } from './input/keyboard.ts';
import { caseMessages, fillIn, type MessageValues } from './messages.ts';

type Messages = Partial<Record<string, string>>;

/** A game's words: the page's before the game's own, and those before the case's. */
export class Wording {
  readonly #own: Messages;
  readonly #options: { messages?: Messages };
  readonly #controls: Controls;

  constructor(own: Messages, options: { messages?: Messages }, controls: Controls) {
    this.#own = { ...caseMessages, ...own };
    this.#options = options;
    this.#controls = controls;
  }

  get prompt(): string {
    const { device } = this.#controls;
    const name = device === 'keys' ? 'promptKey' : device === 'touch' ? 'promptTouch' : 'pressStart';
    // A translation that has only the general prompt is better than a particular one in English.
    const isUntranslated = this.isReplaced('pressStart') && !this.isReplaced(name);
    return this.text(isUntranslated ? 'pressStart' : name, { key: this.controlName('start') });
  }

  isReplaced(name: string): boolean {
    return this.#options.messages?.[name] !== undefined;
  }

  text(name: string, values?: MessageValues): string {
    return fillIn(this.#options.messages?.[name] ?? this.#own[name] ?? name, values);
  }

  controlName(control: string): string {
    const { device, table } = this.#controls;
    const { letters: [letter] = [], codes: [code] = [], buttons: [button = -1] = [] } = table[control] ?? {};
    const key = letter?.toUpperCase() ?? (code && keyName(code));
    return { keys: key, gamepad: buttonNames[button], touch: undefined }[device] ?? this.text(control);
  }
}
