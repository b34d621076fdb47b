import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { Field } from './field.ts';
import { clamp, finite, toNumber, type Rules } from './rules.ts';

/** Says where a pointer has dragged the value to, before it is snapped. */
export type Drag = (event: PointerEvent) => number;

const arrows: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
const pages: Readonly<Record<string, number>> = { PageUp: 1, PageDown: -1 };

function decimalPlaces(value: number): number {
  const [figures = '', exponent] = value.toExponential().split('e');
  return (figures.split('.')[1]?.length ?? 0) - Number(exponent);
}

/** What a knob and a fader share: a number in a range, moved by keys and by dragging. */
export abstract class Range extends Field<number | string> {
  protected static override rules: Rules = {
    min: finite(0),
    max: finite(100),
    step: (given) => (given === 'any' ? given : toNumber(given) > 0 ? toNumber(given) : 1),
  };

  /** The lowest value. */
  @property({ type: Number }) min = 0;

  /** The highest value. */
  @property({ type: Number }) max = 100;

  /** The size of one step, counted from `min`. With `any` it takes every value, and an arrow key moves it a hundredth. */
  @property() step: number | 'any' = 1;

  /** Printed beside it, and the name that a screen reader gives it. */
  @property() override label = '';

  /** What a screen reader says in place of the bare number: "−6 decibels". */
  @property() valuetext = '';

  #drag: { pointerId: number; follow: Drag; from: number } | undefined;

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKeyDown);
    // A click on an outside label arrives here.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** The value, on a step and within the range. The attribute is where it starts and what a form resets it to: midway if absent. */
  @property()
  get value(): number {
    return this.snap(finite(this.restingValue)(this.wanted));
  }
  set value(given: number | string | null | undefined) {
    // Kept as given, so that it does not matter whether `value` or `max` is set first.
    this.chosen = given ?? null;
    this.requestUpdate();
  }

  /** The `value` attribute, for a framework that sets only properties. */
  @property({ attribute: false })
  get defaultValue(): string {
    return this.getAttribute('value') ?? '';
  }
  set defaultValue(value: number | string) {
    this.setAttribute('value', String(value ?? ''));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#endDrag();
  }

  protected get stateName(): string {
    return 'value';
  }

  private get wanted(): number | string {
    return this.chosen ?? this.defaultValue;
  }

  protected get formValue(): string {
    return String(this.value);
  }

  /** `max`, unless that is below `min`. */
  protected get top(): number {
    return Math.max(this.min, this.max);
  }

  protected get bounded(): boolean {
    return true;
  }

  protected get restingValue(): number {
    return (this.min + this.top) / 2;
  }

  /** The least change that it can make: 0 with `step="any"`. */
  protected get grain(): number {
    return this.step === 'any' ? 0 : this.step;
  }

  /** How far one arrow key moves it. */
  protected get stride(): number {
    return this.grain || (this.bounded && (this.top - this.min) / 100) || 1;
  }

  /** Whether the right arrow lowers the value. */
  protected get mirrored(): boolean {
    return false;
  }

  /** Where the value lies, from 0 at `min` to 1 at `max`. */
  protected get fraction(): number {
    return (this.value - this.min) / (this.top - this.min || 1);
  }

  protected snap(value: number): number {
    const step = this.grain;
    if (!step) return this.bounded ? clamp(value, this.min, this.top) : value;
    const min = this.bounded ? this.min : 0;
    const steps = Math.round((value - min) / step + 1e-9);
    const last = Math.floor((this.top - min) / step + 1e-9);
    const snapped = min + (this.bounded ? clamp(steps, 0, last) : steps) * step;
    if (!Number.isFinite(snapped)) return min;
    // Three steps of 0.1 are 0.3, not 0.30000000000000004.
    return Number(snapped.toFixed(clamp(Math.max(decimalPlaces(step), decimalPlaces(min)), 0, 100))) + 0;
  }

  /** Where so many arrow keys would take it. */
  protected steppedBy(strides: number): number {
    const value = this.value + strides * this.stride;
    // With no step to snap to, nothing else would drop the rounding error.
    return this.grain ? value : Number(value.toPrecision(12));
  }

  protected abstract startDrag(event: PointerEvent): Drag;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { wanted, min, max, top, bounded } = this;
    if (this.#drag && this.inactive) this.#endDrag();
    const number = toNumber(wanted);
    const usable = bounded ? number >= min && number <= max : !Number.isNaN(number);
    if (bounded && max < min) this.warn('max', max, top);
    else if (changed.has('value') && wanted !== '' && !usable) this.warn('value', wanted, this.value);
  }

  /** Moves it as the visitor does, with `input` and then, if the move is over, `change`. */
  protected move(to: number, over: boolean): void {
    const value = this.snap(to);
    if (value === this.value) return;
    this.value = value;
    this.emit('input');
    if (over) this.emit('change');
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    if (type === 'pointerdown' && event.button === 0 && !this.#drag && !this.inactive) {
      this.#drag = { pointerId, from: this.value, follow: this.startDrag(event) };
      // A pointer made by a script cannot be captured.
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(pointerId);
    }
    if (this.#drag?.pointerId !== pointerId) return;
    // The browser took the touch for a scroll, so it was never meant for this.
    if (type === 'pointercancel' && this.bounded) this.move(this.#drag.from, false);
    if (type === 'pointerdown' || type === 'pointermove') this.move(this.#drag.follow(event), false);
    else this.#endDrag();
  };

  protected override firstUpdated(): void {
    for (const type of [
      'pointerdown',
      'pointermove',
      'pointerup',
      'pointercancel',
      'lostpointercapture',
    ] as const) {
      this.control?.addEventListener(type, this.#onPointer);
    }
  }

  #endDrag(): void {
    const moved = this.#drag && this.#drag.from !== this.value;
    this.#drag = undefined;
    if (moved) this.emit('change');
  }

  #onKeyDown(event: KeyboardEvent): void {
    // A link or a field in its label keeps its own keys.
    if (event.target !== this || event.defaultPrevented) return;
    if (this.inactive || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = this.#targetOf(event.key);
    if (to === undefined) return;
    event.preventDefault();
    this.move(to, true);
  }

  #targetOf(key: string): number | undefined {
    const { stride, min, top, bounded } = this;
    const flip = /Left|Right/.test(key) && this.mirrored ? -1 : 1;
    const stridesToPage = bounded ? Math.max(1, Math.round((top - min) / stride / 10)) : 10;
    const strides = (arrows[key] ?? 0) * flip + (pages[key] ?? 0) * stridesToPage;
    if (strides) return this.steppedBy(strides);
    if (bounded && key === 'Home') return min;
    return bounded && key === 'End' ? top : undefined;
  }
}
