import type { Direction } from '../../engine/direction.ts';
import type { InputKind } from '../../engine/input.ts';

export interface Control<Input = object> {
  /** Physical keys (`KeyboardEvent.code`), for controls that are a place under the hand. */
  codes?: readonly string[];
  /** Lower-case letters, for controls that stand for a word. A match by code comes first. */
  letters?: readonly string[];
  /** Buttons of a standard gamepad. The left stick counts as buttons 12 to 15. */
  buttons?: readonly number[];
  /** What it gives the engine: presses as it goes down, everything else while it is held. */
  input?: Partial<Input>;
  /** It also begins a run from waiting or over. */
  starts?: boolean;
  /** Its key on the case acts when let go. A dialog that opened under a finger would take that same tap. */
  onRelease?: boolean;
  /** Ctrl or Command with Z is `undo`. With Shift too, or with Y, it is `redo`. */
  shortcut?: 'undo' | 'redo';
  /** Where a keyboard has its letter on another control's place, as AZERTY has Z, that key does both. */
  sharesKey?: boolean;
}

export const caseControls = {
  start: { codes: ['Enter', 'NumpadEnter'], buttons: [9] },
  pause: { letters: ['p'] },
  escape: { codes: ['Escape'] },
  sound: { letters: ['m'] },
  // A browser goes full screen for a finger only once it lifts.
  fullscreen: { letters: ['f'], onRelease: true },
} satisfies Record<string, Control>;

export type CaseControl = keyof typeof caseControls;

/** Arrows, WASD and a gamepad's D-pad, each giving the engine `inputFor(direction)`. */
export function directionControls<Input>(
  inputFor: (direction: Direction) => Partial<Input>,
): Record<Direction, Control<Input>> {
  return {
    up: { codes: ['ArrowUp', 'KeyW'], buttons: [12], input: inputFor('up') },
    right: { codes: ['ArrowRight', 'KeyD'], buttons: [15], input: inputFor('right') },
    down: { codes: ['ArrowDown', 'KeyS'], buttons: [13], input: inputFor('down') },
    left: { codes: ['ArrowLeft', 'KeyA'], buttons: [14], input: inputFor('left') },
  };
}

export type InputDevice = 'keys' | 'touch' | 'gamepad';

/** The source of whatever `hooks` does. Every other source is the visitor. */
export const fromCode = 'code';

export interface ControlListener {
  /** Returns true if the press was used up, so that the engine must not see it. */
  pressed(name: string, source: string): boolean;
  /** `once` holds the inputs that happen a single time, if any. */
  changed(once: object | undefined, source: string): void;
  kindOf(input: string): InputKind | undefined;
  scene(): string | undefined;
}

type Scenes = Record<string, { controls?: readonly string[] } | undefined>;

/** Which controls are down and who holds them: a key and a thumb can hold the same one. */
export class Controls {
  /** What the visitor used last. */
  device: InputDevice = 'keys';
  readonly table: Record<string, Control | undefined>;
  readonly #scenes: Scenes;
  readonly #listener: ControlListener;
  /** In the order pressed, so that the later of two opposite keys wins. */
  readonly #down = new Map<string, { sources: Set<string>; usedUp: boolean }>();
  #values: Record<string, unknown> = {};

  constructor(table: Record<string, Control>, scenes: Scenes, listener: ControlListener) {
    this.#scenes = scenes;
    const rest = Object.entries(caseControls).filter(([name]) => !Object.hasOwn(table, name));
    this.table = { ...table, ...Object.fromEntries(rest) };
    this.#listener = listener;
  }

  get names(): string[] {
    return Object.keys(this.table);
  }

  /** Everything that is held or set, as the engine's input. */
  get input(): object {
    const input = { ...this.#values };
    for (const [name, { usedUp }] of this.#down)
      if (!usedUp) Object.assign(input, this.#inputOf(name, false));
    return input;
  }

  /** The first control of this scene that passes `test`. */
  find(test: (control: Control) => boolean | undefined): string | undefined {
    const own = this.#scenes[this.#listener.scene() ?? '']?.controls ?? [];
    const scenes = Object.values(this.#scenes);
    const everywhere = this.names.filter((name) => !scenes.some((scene) => scene?.controls?.includes(name)));
    return [...own, ...everywhere].find((name) => test(this.table[name] ?? {}));
  }

  isDown(name: string): boolean {
    return this.#down.has(name);
  }

  press(name: string, source: string): void {
    const holding = this.#down.get(name) ?? { sources: new Set<string>(), usedUp: false };
    // Code that presses twice means two presses; a key that does is only repeating.
    if (holding.sources.has(source) && source !== fromCode) return;
    holding.usedUp = this.#listener.pressed(name, source);
    holding.sources.add(source);
    this.#down.delete(name);
    this.#down.set(name, holding);
    this.#listener.changed(holding.usedUp ? undefined : this.#inputOf(name, true), source);
  }

  release(name: string, source: string): void {
    const sources = this.#down.get(name)?.sources;
    if (!sources?.delete(source)) return;
    if (sources.size === 0) this.#down.delete(name);
    this.#listener.changed(undefined, source);
  }

  /** Returns whether the case or a menu used the press up. */
  tap(name: string, source: string): boolean {
    this.press(name, source);
    const usedUp = this.#down.get(name)?.usedUp ?? false;
    this.release(name, source);
    return usedUp;
  }

  /** Makes `names` exactly the controls that `source` holds. */
  hold(names: readonly string[], source: string): void {
    for (const name of Array.from(this.#down.keys())) if (!names.includes(name)) this.release(name, source);
    for (const name of names) this.press(name, source);
  }

  /** Gives an engine input a value. Presses and deltas happen once; the rest stay until set again. */
  set(input: string, value: unknown, source: string): void {
    const kind = this.#listener.kindOf(input);
    const once = kind === 'press' || kind === 'delta';
    if (!once) this.#values[input] = value;
    this.#listener.changed(once ? { [input]: value } : undefined, source);
  }

  releaseAll(): void {
    this.#down.clear();
    this.#values = {};
    this.#listener.changed(undefined, fromCode);
  }

  #inputOf(name: string, once: boolean): object {
    const entries = Object.entries(this.table[name]?.input ?? {});
    const happensOnce = (input: string): boolean =>
      ['press', 'delta'].includes(this.#listener.kindOf(input) ?? '');
    return Object.fromEntries(entries.filter(([input]) => happensOnce(input) === once));
  }
}
