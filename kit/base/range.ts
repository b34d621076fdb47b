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
export abstract class Range extends Field {
  protected static override rules: Rules = {
    min: finite(0),
    max: finite(100),
    step: (given) => (toNumber(given) > 0 ? toNumber(given) : 1),
  };

  /** The lowest value. */
  @property({ type: Number }) min = 0;

  /** The highest value. */
  @property({ type: Number }) max = 100;

  /** The size of one step, counted from `min`. */
  @property({ type: Number }) step = 1;

  /** Printed beside it, and the name that a screen reader gives it. */
  @property() override label = '';

  /** What a screen reader says in place of the bare number: "−6 decibels". */
  @property() valuetext = '';

  /** Kept as given, so that it does not matter whether `value` or `max` is set first. */
  private wanted: number | undefined;

  #drag: { pointerId: number; follow: Drag; from: number } | undefined;

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKeyDown);
    // A click on an outside label arrives here.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** The value, on a step and within the range; midway at first. The attribute is what a form resets it to. */
  @property()
  get value(): number {
    return this.snap(this.wanted ?? this.restingValue);
  }
  set value(given: number | string | null | undefined) {
    const value = toNumber(given);
    this.wanted = Number.isNaN(value) ? undefined : finite(0)(value);
    if (this.wanted === undefined && (given ?? '') !== '') this.warn('value', given, this.value);
    this.requestUpdate();
  }

  /** The `value` attribute, for a framework that sets only properties. */
  get defaultValue(): string {
    return this.getAttribute('value') ?? '';
  }
  set defaultValue(value: number | string) {
    this.setAttribute('value', String(value ?? ''));
  }

  /** @internal */
  formResetCallback(): void {
    this.value = this.defaultValue;
  }

  /** @internal */
  formStateRestoreCallback(state: string): void {
    this.value = state;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#endDrag();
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

  /** How far one arrow key moves it. */
  protected get stride(): number {
    return this.step;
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
    const { step } = this;
    const min = this.bounded ? this.min : 0;
    const steps = Math.round((value - min) / step + 1e-9);
    const last = Math.floor((this.top - min) / step + 1e-9);
    const snapped = min + (this.bounded ? clamp(steps, 0, last) : steps) * step;
    if (!Number.isFinite(snapped)) return min;
    // Three steps of 0.1 are 0.3, not 0.30000000000000004.
    return Number(snapped.toFixed(clamp(Math.max(decimalPlaces(step), decimalPlaces(min)), 0, 100))) + 0;
  }

  protected abstract startDrag(event: PointerEvent): Drag;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { wanted, min, max, top } = this;
    if (this.#drag && this.inactive) this.#endDrag();
    if (!this.bounded) return;
    if (max < min) this.warn('max', max, top);
    else if (changed.has('value') && wanted !== undefined && (wanted < min || wanted > max)) {
      this.warn('value', wanted, this.value);
    }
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
    super.firstUpdated();
    const control = this.shadowRoot?.getElementById('control');
    for (const type of [
      'pointerdown',
      'pointermove',
      'pointerup',
      'pointercancel',
      'lostpointercapture',
    ] as const) {
      control?.addEventListener(type, this.#onPointer);
    }
  }

  #endDrag(): void {
    const moved = this.#drag && this.#drag.from !== this.value;
    this.#drag = undefined;
    if (moved) this.emit('change');
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (this.inactive || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = this.#targetOf(event.key);
    if (to === undefined) return;
    event.preventDefault();
    this.move(to, true);
  }

  #targetOf(key: string): number | undefined {
    const { value, stride, min, top, bounded } = this;
    const flip = /Left|Right/.test(key) && this.mirrored ? -1 : 1;
    const stridesToPage = bounded ? Math.max(1, Math.round((top - min) / stride / 10)) : 10;
    const strides = (arrows[key] ?? 0) * flip + (pages[key] ?? 0) * stridesToPage;
    if (strides) return value + strides * stride;
    if (bounded && key === 'Home') return min;
    return bounded && key === 'End' ? top : undefined;
  }
}
