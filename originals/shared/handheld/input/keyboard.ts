import type { ReactiveElement } from 'lit';
import { HeldKeys } from '../../../../kit/controllers/held-keys.ts';
import type { Controls } from './controls.ts';

const activators = ['Enter', 'NumpadEnter', 'Space'];

/** What is printed on each physical key of this keyboard, as far as it is known. */
const printed = new Map<string, string>();

/** Typing, a dialog, and Enter or Space on a focused button belong to those things and not to the game. */
function belongsElsewhere(event: KeyboardEvent): boolean {
  const path = event.composedPath() as Partial<HTMLElement>[];
  return path
    .slice(0, path.indexOf(event.currentTarget as HTMLElement))
    .some(
      (node) =>
        node.isContentEditable ||
        node.matches?.('dialog, textarea, select, input:not([type=checkbox], [type=range])') ||
        (node.matches?.('button, input[type=checkbox]') && activators.includes(event.code)),
    );
}

/** On a layout with no Latin letters, the key in the usual place stands in. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/^\p{Script=Latin}$/u.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

function shortcutOf(event: KeyboardEvent): string | undefined {
  if (event.altKey) return undefined;
  return { z: event.shiftKey ? 'redo' : 'undo', y: 'redo' }[letterOf(event)];
}

/** The name of a physical key, such as `Space`, or `W` for `KeyZ` on AZERTY. */
export function keyName(code: string): string {
  const name = code.startsWith('Key') ? printed.get(code)?.toUpperCase() : undefined;
  return name ?? code.replace(/^(Key|Digit|Arrow)/, '');
}

/** Only Chromium tells the layout. Elsewhere it is learnt from the keys that are pressed. */
export function readKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  if (printed.size > 0) return;
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((key, code) => printed.has(code) || printed.set(code, key)),
    // A frame may not ask.
    () => {},
  );
}

/** Turns the keys pressed inside the case into controls. It cancels only the keys that it uses. */
export class Keyboard {
  readonly #controls: Controls;
  readonly #onType: (character: string) => boolean;
  readonly #held: HeldKeys;
  #usedEscape = false;

  constructor(host: ReactiveElement, controls: Controls, onType: (character: string) => boolean) {
    this.#held = new HeldKeys(host, () => false);
    this.#controls = controls;
    this.#onType = onType;
  }

  readonly keyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || belongsElsewhere(event)) return;
    if (event.ctrlKey || event.metaKey) return this.#takeShortcut(event);
    if (event.altKey) return;

    const isCharacter = /^.$/u.test(event.key);
    if (isCharacter) printed.set(event.code, event.key);
    if (isCharacter && !event.repeat && this.#onType(event.key)) return event.preventDefault();

    const names = this.#controlsFor(event);
    const source = `key ${event.code}`;
    const hold = (held: string[]): void => this.#controls.hold(held, source);
    if (names[0] === 'escape') this.#takeEscape(event);
    else if (names.length > 0)
      this.#held.hold(
        event,
        () => hold(names),
        () => hold([]),
      );
  };

  /** An Escape that did nothing here has to reach a page's own dialog. */
  #takeEscape(event: KeyboardEvent): void {
    if (!event.repeat) this.#usedEscape = this.#controls.tap('escape', 'key');
    if (this.#usedEscape) event.preventDefault();
  }

  #controlsFor(event: KeyboardEvent): string[] {
    const letter = letterOf(event);
    const byPlace = this.#controls.find(({ codes }) => codes?.includes(event.code));
    const byLetter = this.#controls.find(
      ({ letters, sharesKey }) => (byPlace === undefined || sharesKey) && letters?.includes(letter),
    );
    return [byPlace, byLetter].filter((name) => name !== undefined);
  }

  #takeShortcut(event: KeyboardEvent): void {
    const wanted = shortcutOf(event);
    const name = wanted && this.#controls.find(({ shortcut }) => shortcut === wanted);
    if (!name) return;
    event.preventDefault();
    this.#controls.tap(name, 'shortcut');
  }
}
