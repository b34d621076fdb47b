import { html, isServer, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Drag, type Follower } from '../controllers/drag.ts';
import { fitMarks } from '../controllers/mark-fit.ts';
import { openEntry, renderEntry } from '../controllers/readout.ts';
import { TapCounter } from '../controllers/tap-counter.ts';
import { liveText } from '../directives/live-text.ts';
import type { Fault } from '../model/fault.ts';
import { parseMarks, type Mark } from '../model/marks.ts';
import { toNumber } from '../model/numbers.ts';
import { formatValue, parseValue, plainText } from '../model/readout.ts';
import { startTravel } from '../model/travel.ts';
import { afterDispatch } from './after-dispatch.ts';
import { callback, optional, text, type Checks } from './checks.ts';
import { RangeField, type Mover } from './range-field.ts';
import { valueAskedFor } from './range-input.ts';
import { Activity, batched } from '../controllers/activity.ts';
import { valueAfterKey } from '../model/range.ts';

/** How a pointer has taken hold of a slider. */
export interface Grip {
  /** The position to which the press itself takes it. */
  from: number;
  overshoots?: boolean;
  /** How far along the travel the pointer has gone since its last event. */
  distance(event: PointerEvent): number;
}

/** What a knob and a fader share: the ways in which a visitor reads and moves a range. */
export abstract class Slider extends RangeField {
  protected static override checks: Checks = {
    ...RangeField.checks,
    origin: optional,
    resetValue: optional,
    marks: text,
    unit: text,
    format: callback,
    parse: callback,
  };

  /** Printed beside it, and the name that a screen reader gives it. */
  @property() override label = '';

  /** What a screen reader says in place of the bare number: "−6 decibels". */
  @property() valuetext = '';

  /** The scale lights from this value, and a drag catches on it lightly: `0` for a pan or a trim. */
  @property() origin: number | null = null;

  /** Printed marks: values, each with an optional text, as in `6:+6, 0, -12, -70:−∞`. Texts that would collide are left out. */
  @property({ reflect: true, useDefault: true }) marks = '';

  /** Printed and spoken with the value, in the case in which it is given: `Hz`. */
  @property() unit = '';

  /** Prints the value. A click on it, or typing a figure, lets the visitor type one: `1.5k`, `1,5k`, `-6 dB`. */
  @property({ type: Boolean, reflect: true }) readout = false;

  /** A double click or tap, Alt-click, or Delete returns it to this value. */
  @property({ attribute: 'reset-value' }) resetValue: number | null = null;

  /** Gives the text that is printed and spoken for a value, in place of the figure and `unit`. */
  @property({ attribute: false }) format: ((value: number) => string) | null = null;

  /** Gives the value for what the visitor typed. Anything but a number changes nothing. */
  @property({ attribute: false }) parse: ((text: string) => number | null | undefined) | null = null;

  protected readonly dragging = new Drag(this, {
    start: (down) => this.#startDrag(down),
    disabled: () => this.inactive,
  });

  protected readonly activity = new Activity(this);
  readonly #taps = new TapCounter();
  /** By id, since the last render. Looking them up for each value shows when a deskful is moving. */
  #found: Record<string, HTMLElement | null | undefined> = {};

  constructor() {
    super();
    fitMarks(
      this,
      () => this.origin,
      () => this.resized?.(),
    );
    this.addEventListener('keydown', this.#onKeyDown);
    // A click on an outside label arrives here.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** Whether the right arrow lowers the value. */
  protected abstract get mirrored(): boolean;

  protected get scale(): { marks: Mark[]; faults: Fault[] } {
    return parseMarks(this.range.endless ? '' : this.marks, this.range);
  }

  get #entry(): HTMLInputElement | null {
    return this.find('entry');
  }

  /** The value as it is printed. */
  get #figure(): string {
    return this.format ? text(this.format(this.value)) : formatValue(this.value, this.range, this.unit);
  }

  protected abstract grip(down: PointerEvent): Grip;

  /** Moves the pointer or the cap, and whatever lights with it. */
  protected abstract drawValue(mover?: Mover): void;

  /** Runs after each render and each change of size. */
  protected resized?(): void;

  protected find<Found extends HTMLElement>(id: string): Found | null {
    return (this.#found[id] ??= this.shadowRoot?.getElementById(id)) as Found | null;
  }

  protected override updated(): void {
    this.#found = {};
    super.updated();
    this.showValue();
  }

  protected override faults(changed: PropertyValues): readonly Fault[] {
    return [
      ...super.faults(changed),
      ...this.scale.faults,
      ...this.rangeFaults('origin', this.origin),
      ...this.rangeFaults('reset-value', this.resetValue),
    ];
  }

  protected renderInput(part: string, orientation?: string): TemplateResult {
    const { min, max, step } = this.range;
    const name = this.accessibleName;
    return html`<input
      id="control"
      part=${part}
      type="range"
      min=${min}
      max=${max}
      step=${step || 'any'}
      value=${this.value}
      ?disabled=${this.inactive}
      aria-label=${name ?? nothing}
      aria-labelledby=${name ? nothing : 'label'}
      aria-orientation=${orientation ?? nothing}
      aria-valuemin=${min}
      aria-valuemax=${max}
      @input=${this.#onNativeInput}
    />`;
  }

  protected renderCaption(): TemplateResult {
    return html`<div id="label" part="label"><slot>${liveText(this.label)}</slot></div>
      ${this.readout ? this.#renderReadout() : nothing}`;
  }

  protected showValue(mover?: Mover): void {
    const control = this.find('control')!;
    const spoken = this.valuetext || ((this.unit || this.format) && this.#figure);
    control.setAttribute('aria-valuenow', String(this.value));
    if (spoken) control.setAttribute('aria-valuetext', spoken);
    else control.removeAttribute('aria-valuetext');
    if (mover === 'code') this.activity.noteChange();
    if (mover === 'code' && this.activity.live) batched(this.#writeValue);
    else this.#writeValue();
    if (mover !== 'code' || !this.activity.unseen) this.drawValue(mover);
  }

  /** The range input is slow to set, and a new text needs a layout. */
  readonly #writeValue = (): void => {
    this.find<HTMLInputElement>('control')!.value = String(this.value);
    const figure = this.find('figure');
    if (figure) figure.textContent = this.#figure;
  };

  /** One whole change by the visitor, such as a key makes. */
  protected adjust(to: number | null): void {
    if (to === null || Number.isNaN(to) || this.inactive || this.dragging.active) return;
    if (this.range.snap(to) === this.value) return;
    this.emit('dt-gesture-start');
    this.#move(to);
    this.emit('change');
    this.emit('dt-gesture-end');
  }

  /** The control speaks the figure already. In a browser `showValue` writes it, since a new value brings no render. */
  #renderReadout(): TemplateResult {
    const onClick = (event: Event): void => {
      // A label round the control would take the focus back.
      event.preventDefault();
      openEntry(this.#entry);
    };
    const entry = renderEntry(this.accessibleName ?? this.textContent, (typed) =>
      this.adjust(this.#read(typed)),
    );
    // prettier-ignore
    return html`<div part="readout" translate="no" @click=${onClick}>${this.inactive ? nothing : entry}<span dir="ltr" aria-hidden="true">${isServer && !this.ownerDocument ? this.#figure : nothing}<span id="figure"></span></span></div>`;
  }

  #move(to: number): void {
    const value = this.range.snap(to);
    if (value === this.value) return;
    this.choose(value, 'hand');
    // A listener may still correct the value, as it may on a range input.
    this.isHeld = false;
    this.emit('input');
    this.isHeld = this.dragging.active;
  }

  #startDrag(down: PointerEvent): Follower {
    this.#entry?.blur();
    const { value: before, resetValue, origin } = this;
    const grip = this.grip(down);
    const hasJumped = grip.from !== this.position;
    const travel = startTravel(this.range, grip, origin);
    let last = down;
    return {
      move: (event) => {
        if (event === down) this.emit('dt-gesture-start');
        // That listener may have removed it.
        this.isHeld = this.dragging.active;
        if (!this.isHeld) return;
        const distance = grip.distance((last = event));
        if (down.altKey && resetValue !== null) this.#move(resetValue);
        else if (distance || hasJumped) this.#move(travel(distance, event.shiftKey));
      },
      end: (how) => {
        this.isHeld = false;
        // The browser took the touch for a scroll, so it was never meant for this.
        if (how === 'cancelled' && !this.range.endless) this.#move(before);
        if (how === 'released' && this.#taps.count(down, last) && resetValue !== null) this.#move(resetValue);
        if (this.value !== before) this.emit('change');
        this.emit('dt-gesture-end');
      },
    };
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    // A link or a field in its label keeps its own keys, and so does the readout's field.
    if (event.target !== this || event.defaultPrevented || this.inactive || this.#entry?.hidden === false)
      return;
    const stepped = valueAfterKey(this.range, this.value, key, this.mirrored);
    const to = key === 'Delete' || key === 'Backspace' ? this.resetValue : stepped;
    if (altKey || ctrlKey || metaKey) {
      // The page may have a use for the chord, but the input inside must not step.
      if (stepped !== undefined) afterDispatch(event, () => event.preventDefault());
    } else if (to != null) {
      event.preventDefault();
      this.adjust(to);
    } else if (/^[\d.,+-]$/.test(key) && !this.isHeld) {
      // The browser goes on to type the figure there.
      openEntry(this.#entry);
    }
  }

  #onNativeInput(event: Event): void {
    event.stopPropagation();
    const asked = Number((event.target as HTMLInputElement).value);
    this.adjust(valueAskedFor(this.range, this.value, asked, event.isTrusted));
    this.showValue();
  }

  #read(typed: string): number {
    if (this.parse) return toNumber(this.parse(typed));
    const value = parseValue(typed, this.range, this.unit);
    // A mark's own text, such as "C" or "−∞", stands for its value.
    const wording = plainText(typed).toLowerCase();
    const mark = this.scale.marks.find(({ text }) => text && plainText(text).toLowerCase() === wording);
    return Number.isNaN(value) ? (mark?.value ?? NaN) : value;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'dt-gesture-start': Event;
    'dt-gesture-end': Event;
  }
}
