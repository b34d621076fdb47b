/**
 * How an input is merged between two steps.
 * - `held`: true while down. A tap that falls between two steps is down for one step.
 * - `press`: happens once, and may carry a value. Presses wait in order, one batch a step.
 * - `axis`: the latest number. A nudge that falls between two steps lasts one step.
 * - `delta`: movements add up, and the sum is delivered once.
 * - `point`: the latest value, whatever it is.
 */
export type InputKind = 'held' | 'press' | 'axis' | 'delta' | 'point';

export type InputKinds<Input> = { readonly [Name in keyof Input]-?: InputKind };

type Values = Record<string, unknown>;

/** Far more than fingers can press between two steps; it only bounds the queue. */
const maxWaitingPresses = 64;

/** An axis or a delta as a number, whatever was passed. */
export function finite(value: unknown): number {
  return typeof value === 'number' && Number.isFinite(value) ? value : 0;
}

/** Holds what the player did until a step is due to take it. */
export class InputLatch<Input extends object> {
  readonly #kinds: [string, InputKind][];
  #latest: Values = {};
  #unseen: Values = {};
  #presses: Values[] = [];

  constructor(kinds: InputKinds<Input>) {
    this.#kinds = Object.entries(kinds);
  }

  add(input: Input): void {
    const values = input as Values;
    let presses: Values | undefined;
    for (const [name, kind] of this.#kinds) {
      const value = kind === 'axis' || kind === 'delta' ? finite(values[name]) : values[name];
      if (kind === 'press') {
        if (value) (presses ??= {})[name] = value;
      } else if (kind === 'delta') {
        this.#unseen[name] = finite(this.#unseen[name]) + finite(value);
      } else {
        // Only a change can be unseen: a button that a step already saw down ends with its release.
        if (kind !== 'point' && value && value !== this.#latest[name]) this.#unseen[name] = value;
        this.#latest[name] = value;
      }
    }
    if (presses && this.#presses.length < maxWaitingPresses) this.#presses.push(presses);
  }

  take(): Input {
    const input = this.#presses.shift() ?? {};
    for (const [name, kind] of this.#kinds) {
      if (kind === 'press') continue;
      const value = kind === 'point' ? this.#latest[name] : this.#latest[name] || this.#unseen[name];
      if (kind === 'point' ? value !== undefined : value) input[name] = value;
    }
    this.#unseen = {};
    return input as Input;
  }

  clear(): void {
    this.#latest = {};
    this.#unseen = {};
    this.#presses = [];
  }
}
