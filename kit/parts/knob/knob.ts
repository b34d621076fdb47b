import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Range, type Drag } from '../../base/range.ts';
import { clamp, whole } from '../../base/rules.ts';
import { define } from '../../controllers/define.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { knobFace, turnKnob } from './knob.face.ts';
import { knobStyles } from './knob.styles.ts';

/** Degrees from `min` to `max`. */
const sweep = 270;
const plainTicks = 11;
const plainClicksPerTurn = 24;
/** A straight drag turns it by this many degrees for each pixel. */
const degreesPerPixel = 1.8;
/** A wheel's notch is at least this many pixels; a trackpad's small movements add up to it. */
const pixelsPerNotch = 40;

function tick(degrees: number): string {
  const radians = (degrees * Math.PI) / 180;
  const point = (radius: number): string =>
    `${(radius * Math.sin(radians)).toFixed(2)} ${(-radius * Math.cos(radians)).toFixed(2)}`;
  return `M${point(44.5)}L${point(49)}`;
}

/**
 * A rotary control. Turn it by its rim, drag its middle up or down, use the keys, or focus it and use the wheel.
 * In a form it acts as a range input does.
 *
 * @tag dt-knob
 * @slot - The printed label, in place of `label`.
 * @csspart dial - The knob with its scale.
 * @csspart scale - The printed ticks.
 * @csspart grip - The knurled rim.
 * @csspart cap - The spun cap.
 * @csspart pointer - The mark that turns.
 * @csspart label - The printed label.
 * @cssprop --dt-size-knob - The diameter, without the scale.
 * @fires {Event} input - The visitor is changing the value.
 * @fires {Event} change - The visitor has finished changing it.
 */
export class DtKnob extends Range {
  static override styles = [partStyles, controlStyles, knobStyles];

  protected static override rules = { ...Range.rules, detents: whole(0, 0, 120) };

  /**
   * How many evenly spaced positions it clicks into, up to 120; with 0 it rests on every step.
   * For an endless knob, how many steps make one turn: 24 if not given.
   */
  @property({ type: Number }) detents = 0;

  /** Turns without end, as a spinner. `value` starts at 0 and takes no notice of `min` and `max`. */
  @property({ type: Boolean, reflect: true }) endless = false;

  #wheeled = 0;

  protected override get bounded(): boolean {
    return !this.endless;
  }

  protected override get restingValue(): number {
    return this.endless ? 0 : super.restingValue;
  }

  protected override get stride(): number {
    return this.detentSize > this.grain ? this.detentSize : super.stride;
  }

  /** The distance from one detent to the next, or 0 if it has none. */
  private get detentSize(): number {
    return !this.endless && this.detents > 1 ? (this.top - this.min) / (this.detents - 1) : 0;
  }

  protected override snap(value: number): number {
    const { min, detentSize, grain } = this;
    return super.snap(detentSize > grain ? min + Math.round((value - min) / detentSize) * detentSize : value);
  }

  get #valuePerDegree(): number {
    return this.endless
      ? (this.stride * (this.detents || plainClicksPerTurn)) / 360
      : (this.top - this.min) / sweep;
  }

  get #angle(): number {
    return this.endless ? (this.value / this.#valuePerDegree) % 360 : (this.fraction - 0.5) * sweep;
  }

  protected override render(): TemplateResult {
    const { endless, inactive } = this;
    const name = this.accessibleName;
    const count = endless ? this.detents || plainClicksPerTurn : this.detents > 1 ? this.detents : plainTicks;
    const angles = Array.from({ length: count }, (_, at) =>
      endless ? (at * 360) / count : (at / (count - 1) - 0.5) * sweep,
    );
    const reached = endless ? [] : angles.filter((angle) => angle <= this.#angle + 2);
    return html`<div
        id="control"
        part="dial"
        role=${endless ? 'spinbutton' : 'slider'}
        tabindex=${inactive ? nothing : 0}
        aria-disabled=${inactive || nothing}
        aria-label=${name ?? nothing}
        aria-labelledby=${name ? nothing : 'label'}
        aria-valuemin=${endless ? nothing : this.min}
        aria-valuemax=${endless ? nothing : this.top}
        aria-valuenow=${this.value}
        aria-valuetext=${this.valuetext || nothing}
        @wheel=${this.#onWheel}
      >
        <svg part="scale" viewBox="-50 -50 100 100" aria-hidden="true">
          <path d=${angles.map(tick).join('')} opacity="0.45" />
          <path d=${reached.map(tick).join('')} />
        </svg>
        ${knobFace()}
      </div>
      <div id="label" part="label"><slot>${this.label}</slot></div>`;
  }

  protected override updated(): void {
    super.updated();
    turnKnob(this.renderRoot, this.#angle, this.matches(':focus'));
  }

  /** Works in the page's own pixels and in angles about the centre, which no scale or rotation above it changes. */
  protected startDrag(start: PointerEvent): Drag {
    const { left, top, width, height } = (start.currentTarget as Element).getBoundingClientRect();
    const [centreX, centreY] = [left + width / 2, top + height / 2];
    const bearing = ({ clientX, clientY }: PointerEvent): number =>
      (Math.atan2(clientY - centreY, clientX - centreX) * 180) / Math.PI;
    const byRim = Math.hypot(start.clientX - centreX, start.clientY - centreY) > width * 0.2;
    let previous = start;
    let value = this.value;
    return (event) => {
      const degrees = byRim
        ? ((bearing(event) - bearing(previous) + 540) % 360) - 180
        : (event.clientX - previous.clientX - (event.clientY - previous.clientY)) * degreesPerPixel;
      previous = event;
      value += degrees * this.#valuePerDegree;
      if (!this.endless) value = clamp(value, this.min, this.top);
      return value;
    };
  }

  readonly #onWheel = (event: WheelEvent): void => {
    // Without the focus, the wheel belongs to the page.
    if (this.inactive || event.ctrlKey || !this.shadowRoot?.activeElement) return;
    event.preventDefault();
    this.#wheeled -= event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerNotch);
    if (Math.abs(this.#wheeled) < pixelsPerNotch) return;
    this.move(this.steppedBy(Math.sign(this.#wheeled)), true);
    this.#wheeled = 0;
  };
}

define('dt-knob', DtKnob);

declare global {
  interface HTMLElementTagNameMap {
    'dt-knob': DtKnob;
  }
}
