import type { Controls } from './controls.ts';

const activators = ['Enter', 'NumpadEnter', 'Space'];

/** Typing, a dialog, and Enter or Space on a focused button belong to those things and not to the game. */
function belongsElsewhere(event: KeyboardEvent): boolean {
  const path = event.composedPath();
  const inside = path.slice(0, path.indexOf(event.currentTarget as EventTarget));
  return inside.some(
    (node) =>
      node instanceof HTMLElement &&
      (node.isContentEditable ||
        node.matches('dialog, textarea, select, input:not([type=checkbox], [type=range])') ||
        (node.matches('button, input[type=checkbox]') && activators.includes(event.code))),
  );
}

/** On a layout with no Latin letters, the key in the usual place stands in. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/^\p{Script=Latin}$/u.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

/** Turns the keys pressed inside the case into controls. It cancels only the keys that it uses. */
export class Keyboard {
  readonly #controls: Controls;
  readonly #held = new Set<string>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  readonly keyDown = (event: KeyboardEvent): void => {
    // macOS sends no keyup for keys let go while Command is down.
    if (event.key === 'Meta') for (const code of this.#held) this.#release(code);
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing || belongsElsewhere(event))
      return;

    const letter = letterOf(event);
    const name =
      this.#controls.find(({ codes }) => codes?.includes(event.code)) ??
      this.#controls.find(({ letters }) => letters?.includes(letter));
    if (name === undefined) return;
    if (!event.repeat) {
      this.#held.add(event.code);
      this.#controls.hold([name], `key ${event.code}`);
    }
    // An Escape that did nothing here has to reach a page's own dialog.
    if (name !== 'escape' || this.#controls.wasUsedUp(name)) event.preventDefault();
  };

  readonly keyUp = ({ code }: KeyboardEvent): void => this.#release(code);

  #release(code: string): void {
    if (this.#held.delete(code)) this.#controls.hold([], `key ${code}`);
  }
}
