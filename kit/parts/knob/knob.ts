import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { oneOf, whole } from '../../base/checks.ts';
import { rangeInputStyles } from '../../base/range-input.ts';
import { sliderStyles } from '../../base/slider.styles.ts';
import { Slider, type Grip } from '../../base/slider.ts';
import { define } from '../../controllers/define.ts';
import { createEndlessRange, createRange, type RangeModel } from '../../model/range.ts';
import { evenTicks, isLit, ticksAround, type Tick } from '../../model/ticks.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { knobFace, knobPointer, turnKnob } from './knob.face.ts';
import { angleAt, knobScale, sweep } from './knob.scale.ts';
import { knobStyles } from './knob.styles.ts';
import { ScaleLight } from './scale-light.ts';
import { Wheel } from './wheel.ts';

const plainTicks = 11;
const minorTickSpacing = 1 / 30;
const plainClicksPerTurn = 24;
/** A straight drag turns it by this many degrees for each pixel. */
const degreesPerPixel = 1.8;

/**
 * A rotary control. Drag its cap up or down, turn it by its rim, use the keys, or focus it and use the wheel.
 * Shift makes a drag or the wheel ten times finer. In a form it acts as a range input does.
 *
 * @tag dt-knob
 * @slot - The printed label, in place of `label`.
 * @csspart dial - The knob with its scale.
 * @csspart scale - The printed ticks.
 * @csspart mark - The text of each of the `marks`.
 * @csspart grip - The knurled rim.
 * @csspart cap - The spun cap.
 * @csspart pointer - The mark that turns.
 * @csspart label - The printed label.
 * @csspart readout - The printed value.
 * @cssprop --dt-size-knob - The diameter, without the scale.
 * @cssprop --dt-space-marks - The room for the texts of `marks`, on each side.
 * @fires {Event} input - The visitor is changing the value.
 * @fires {Event} change - The visitor has finished changing it.
 * @fires {Event} dt-gesture-start - The visitor has taken hold of it. It comes before any `input`.
 * @fires {Event} dt-gesture-end - The visitor has let go, for whatever reason. Once for each `dt-gesture-start`.
 */
export class DtKnob extends Slider {
  static override styles = [partStyles, controlStyles, rangeInputStyles, sliderStyles, knobStyles];

  protected static override checks = {
    ...Slider.checks,
    detents: whole(0, 0, 120),
    drag: oneOf('auto', 'straight', 'rotary'),
  };

  /**
   * How many evenly spaced positions it clicks into, up to 120; with 0 it rests on every step.
   * For an endless knob, how many steps make one turn: 24 if not given.
   */
  @property({ type: Number }) detents = 0;

  /** Turns without end, as a spinner. `value` starts at 0 and takes no notice of `min`, `max`, a taper or `marks`. */
  @property({ type: Boolean, reflect: true }) endless = false;

  /** How a drag works it. In `auto` the cap drags straight, up or to the right, and the rim and the scale turn. */
  @property() drag: 'auto' | 'straight' | 'rotary' = 'auto';

  readonly #wheel = new Wheel();
  #ticks: Tick[] = [];
  readonly #light = new ScaleLight();

  protected override createRange(): RangeModel {
    return this.endless
      ? createEndlessRange(this.step, this.detents || plainClicksPerTurn)
      : createRange(this);
  }

  protected override render(): TemplateResult {
    const { endless, onServer, position, originPosition } = this;
    this.#ticks = this.#layOutTicks();
    const isDrawnLit = (tick: Tick): boolean => onServer && !endless && isLit(tick, originPosition, position);
    return html`<div
        id="dial"
        part="dial"
        style=${onServer ? `--_angle:${angleAt(position, endless)}deg` : nothing}
        @pointerdown=${this.dragging}
        @dblclick=${this.onDoubleClick}
        @wheel=${this.#onWheel}
      >
        <div id="still">
          ${endless ? this.#renderSpinButton() : this.renderInput('dial')}
          ${knobScale(this.#ticks, endless, isDrawnLit)} ${knobFace()}
        </div>
        ${knobPointer()}
      </div>
      ${this.renderCaption()}`;
  }

  protected override updated(): void {
    const paths = this.renderRoot.querySelectorAll('[part=scale] path');
    this.#light.attach(paths, this.#ticks, this.endless ? NaN : this.originPosition, this.position);
    super.updated();
  }

  protected showPosition(position: number): void {
    turnKnob(this.renderRoot, angleAt(position, this.endless), this.isMovedByHand);
    this.#light.move(position, this.isMovedByHand);
  }

  /** Works in the page's own pixels and in angles about the centre, which no scale or rotation above it changes. */
  protected grip(down: PointerEvent): Grip {
    const { left, top, width, height } = (down.currentTarget as Element).getBoundingClientRect();
    const bearing = ({ clientX, clientY }: PointerEvent): number =>
      (Math.atan2(clientY - top - height / 2, clientX - left - width / 2) * 180) / Math.PI;
    const cap = this.renderRoot.querySelector('[part=cap]') as Element;
    const reach = Math.hypot(down.clientX - left - width / 2, down.clientY - top - height / 2);
    // Under a rotated ancestor the cap's box is too wide, and only the target tells.
    const isOnCap =
      (down.target as Element).matches('[part=cap], [part=pointer]') &&
      reach <= cap.getBoundingClientRect().width / 2;
    const isStraight = this.drag === 'auto' ? isOnCap : this.drag === 'straight';
    const degrees = (from: PointerEvent, to: PointerEvent): number =>
      isStraight
        ? (to.clientX - from.clientX - (to.clientY - from.clientY)) * degreesPerPixel
        : ((bearing(to) - bearing(from) + 540) % 360) - 180;
    return { from: this.position, distance: (from, to) => degrees(from, to) / (this.endless ? 360 : sweep) };
  }

  #layOutTicks(): Tick[] {
    const { detents, scale } = this;
    if (this.endless) return evenTicks((detents || plainClicksPerTurn) + 1).slice(0, -1);
    if (scale.marks.length === 0) return evenTicks(detents > 1 ? detents : plainTicks);
    return ticksAround(scale.marks, detents > 1 ? 1 / (detents - 1) : minorTickSpacing);
  }

  /** A range input has ends, so it cannot stand for an endless knob. A touch screen reader gets two buttons. */
  #renderSpinButton(): TemplateResult {
    const { inactive, accessibleName: name } = this;
    const stepper = (sign: string, strides: number): TemplateResult =>
      html`<button
        tabindex="-1"
        aria-label="${name ?? ''} ${sign}"
        ?disabled=${inactive}
        @click=${() => this.adjust(this.range.stepped(this.value, strides))}
      ></button>`;
    return html`<div
        id="control"
        part="dial"
        role="spinbutton"
        tabindex=${inactive ? nothing : 0}
        aria-disabled=${inactive || nothing}
        aria-label=${name ?? nothing}
        aria-labelledby=${name ? nothing : 'label'}
      ></div>
      ${stepper('−', -1)}${stepper('+', 1)}`;
  }

  readonly #onWheel = (event: WheelEvent): void => {
    // Without the focus, the wheel belongs to the page.
    if (this.inactive || event.ctrlKey || this.shadowRoot?.activeElement !== this.control) return;
    event.preventDefault();
    this.adjust(this.#wheel.turn(event, this.range, this.value));
  };
}

define('dt-knob', DtKnob);

declare global {
  interface HTMLElementTagNameMap {
    'dt-knob': DtKnob;
  }
}
