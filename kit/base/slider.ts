import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Drag, type Follower } from '../controllers/drag.ts';
import { MarkFit } from '../controllers/mark-fit.ts';
import { Readout } from '../controllers/readout.ts';
import { TapCounter } from '../controllers/tap-counter.ts';
import { liveText } from '../directives/live-text.ts';
import type { Fault } from '../model/fault.ts';
import { figureOf, parseMarks, type Mark } from '../model/marks.ts';
import { clamp, toNumber } from '../model/numbers.ts';
import { valueAfterKey } from '../model/range.ts';
import { formatValue, parseValue } from '../model/readout.ts';
import { startTravel } from '../model/travel.ts';
import { afterDispatch } from './after-dispatch.ts';
import { callback, optional, text, type Checks } from './checks.ts';
import { RangeField } from './range-field.ts';
import { valueAskedFor } from './range-input.ts';

/** How a pointer has taken hold of a slider. */
export interface Grip {
  /** The position to which the press itself takes it. */
  from: number;
  overshoots?: boolean;
  /** How far along the travel the pointer went between two events. */
  distance(previous: PointerEvent, event: PointerEvent): number;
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

  /** The `marks`, read before each render. */
  protected scale: { marks: Mark[]; faults: Fault[] } = { marks: [], faults: [] };

  protected readonly dragging = new Drag(this, {
    start: (down) => this.#startDrag(down),
    disabled: () => this.inactive,
  });

  readonly #taps = new TapCounter();
  readonly #readout = new Readout(this, {
    text: () => this.#print(this.value),
    name: () => this.accessibleName ?? this.textContent,
    onEnter: (typed) => this.adjust(this.#read(typed)),
    disabled: () => this.inactive,
  });
  #isReportingInput = false;

  /** Whether the change that is being shown is the visitor's. */
  protected isMovedByHand = false;

  constructor() {
    super();
    this.addController(new MarkFit(this, () => ({ marks: this.scale.marks, favourite: this.origin })));
    this.addEventListener('keydown', this.#onKeyDown);
    // A click on an outside label arrives here.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** A listener for `input` may still correct the value, as it may on a range input. */
  protected get isHeld(): boolean {
    return this.dragging.active && !this.#isReportingInput;
  }

  /** Whether the right arrow lowers the value. */
  protected get mirrored(): boolean {
    return false;
  }

  /** A server has one render in which to draw the value. A browser leaves that to `showValue`. */
  protected get onServer(): boolean {
    return !this.ownerDocument;
  }

  /** The position from which the scale lights. */
  protected get originPosition(): number {
    return this.origin === null ? 0 : this.range.positionOf(this.origin);
  }

  protected get spokenValue(): string {
    return this.valuetext || (this.unit || this.format ? this.#print(this.value) : '');
  }

  protected abstract grip(down: PointerEvent): Grip;

  protected abstract showPosition(position: number): void;

  protected override willUpdate(): void {
    this.scale = parseMarks(this.range.bounded ? this.marks : '', this.range);
    if (this.#readout.editing && (this.inactive || !this.readout)) this.#readout.close(false);
  }

  protected override faults(changed: PropertyValues): readonly Fault[] {
    const { min, max } = this.range;
    const outside = (name: string, given: number | null): Fault[] =>
      given !== null && (given < min || given > max) ? [[name, given, clamp(given, min, max)]] : [];
    return [
      ...super.faults(changed),
      ...this.scale.faults,
      ...outside('origin', this.origin),
      ...outside('reset-value', this.resetValue),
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
      value=${this.onServer ? this.value : nothing}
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
    const readout = this.readout ? this.#readout.render(this.onServer) : nothing;
    return html`<div id="label" part="label"><slot>${liveText(this.label)}</slot></div>
      ${readout}`;
  }

  protected showValue(): void {
    const { value, spokenValue } = this;
    const control = this.control as HTMLInputElement;
    if (this.range.bounded) control.value = String(value);
    control.setAttribute('aria-valuenow', String(value));
    if (spokenValue) control.setAttribute('aria-valuetext', spokenValue);
    else control.removeAttribute('aria-valuetext');
    if (this.readout) this.#readout.show(this.#print(value));
    this.showPosition(this.range.positionOf(value));
  }

  /** One whole change by the visitor, such as a key makes. */
  protected adjust(to: number): void {
    if (this.dragging.active || Number.isNaN(to) || this.range.snap(to) === this.value) return;
    this.emit('dt-gesture-start');
    if (this.#move(to)) this.emit('change');
    this.emit('dt-gesture-end');
  }

  /** A mouse's double click is the system's to judge, and a finger's is `TapCounter`'s. */
  protected readonly onDoubleClick = (): void => {
    if (!this.inactive) this.adjust(this.resetValue ?? NaN);
  };

  /** Says whether the value changed. */
  #move(to: number): boolean {
    const value = this.range.snap(to);
    if (value === this.value) return false;
    this.isMovedByHand = true;
    this.choose(value);
    this.isMovedByHand = false;
    this.#isReportingInput = true;
    this.emit('input');
    this.#isReportingInput = false;
    return true;
  }

  #startDrag(down: PointerEvent): Follower {
    this.#readout.close(true);
    const { value: before, resetValue, origin } = this;
    const grip = this.grip(down);
    const hasJumped = grip.from !== this.position;
    const travel = startTravel(this.range, { ...grip, origin });
    const resets = down.altKey && resetValue !== null;
    let previous = down;
    let isOver = false;
    this.#taps.down(down);
    return {
      move: (event) => {
        if (event === down) this.emit('dt-gesture-start');
        // That listener may have removed it.
        if (isOver) return;
        this.#taps.move(event);
        const distance = grip.distance(previous, event);
        previous = event;
        if (resets) this.#move(resetValue);
        else if (distance || hasJumped) this.#move(travel(distance, event.shiftKey));
      },
      end: (how) => {
        isOver = true;
        // The browser took the touch for a scroll, so it was never meant for this.
        if (how === 'cancelled' && this.range.bounded) this.#move(before);
        if (how === 'released' && this.#taps.up() && resetValue !== null) this.#move(resetValue);
        if (this.value !== before) this.emit('change');
        this.emit('dt-gesture-end');
      },
    };
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    // A link or a field in its label keeps its own keys.
    if (event.target !== this || event.defaultPrevented || this.inactive || this.#readout.editing) return;
    const resets = key === 'Delete' || key === 'Backspace';
    const to = resets ? this.resetValue : valueAfterKey(this.range, this.value, key, this.mirrored);
    if (altKey || ctrlKey || metaKey) {
      // The page may have a use for the chord, but the input inside must not step.
      if (to != null && !resets) afterDispatch(event, () => event.preventDefault());
    } else if (to != null) {
      event.preventDefault();
      this.adjust(to);
    } else if (this.readout && /^[\d.,+-]$/.test(key) && !this.dragging.active) {
      event.preventDefault();
      this.#readout.edit(key);
    }
  }

  #onNativeInput(event: Event): void {
    event.stopPropagation();
    const asked = Number((event.target as HTMLInputElement).value);
    if (!this.inactive) this.adjust(valueAskedFor(this.range, this.value, asked, event.isTrusted));
    this.showValue();
  }

  #print(value: number): string {
    return this.format ? text(this.format(value)) : formatValue(value, this.range, this.unit);
  }

  #read(typed: string): number {
    if (this.parse) return toNumber(this.parse(typed));
    const value = parseValue(typed, this.range, this.unit);
    // A mark's own text, such as "C" or "−∞", stands for its value.
    const wording = figureOf(typed.trim().toLowerCase());
    const mark = this.scale.marks.find(({ text }) => text && text.toLowerCase() === wording);
    return Number.isNaN(value) ? (mark?.value ?? NaN) : value;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'dt-gesture-start': Event;
    'dt-gesture-end': Event;
  }
}
