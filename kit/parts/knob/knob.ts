import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { oneOf, whole } from '../../base/checks.ts';
import { distanceTo } from '../../base/measure.ts';
import type { Mover } from '../../base/range-field.ts';
import { rangeInputStyles } from '../../base/range-input.ts';
import { sliderStyles } from '../../base/slider.styles.ts';
import { Slider, type Grip } from '../../base/slider.ts';
import { define } from '../../controllers/define.ts';
import { ticksAround, type Tick } from '../../model/marks.ts';
import { createRange, type RangeModel } from '../../model/range.ts';
import { createEndlessRange, withDetents } from '../../model/rotary.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { knobFace } from './knob.face.ts';
import { angleAt, isLit, knobScale, sweep } from './knob.scale.ts';
import { knobStyles } from './knob.styles.ts';
import { degreesRound, spinButton } from './spinning.ts';
import { Wheel } from './wheel.ts';

const plainTickSpacing = 1 / 10;
const minorTickSpacing = 1 / 30;
const plainClicksPerTurn = 24;
/** A straight drag turns it by this many degrees for each pixel. */
const degreesPerPixel = 1.8;

/**
 * The knobs that code keeps moving. A tick that changes has the shading near it painted again, which a page can
 * afford for a few and not for a deskful. Past that, their scales are dark until they rest.
 */
const liveKnobs = new Set<DtKnob>();
const mostLitLiveKnobs = 8;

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
  #isDark = false;

  protected get mirrored(): boolean {
    return false;
  }

  /** The position from which the scale lights. */
  get #originPosition(): number {
    return this.endless ? NaN : this.range.positionOf(this.origin ?? this.min);
  }

  protected override createRange(): RangeModel {
    return this.endless
      ? createEndlessRange(this.step, this.detents || plainClicksPerTurn)
      : withDetents(createRange(this), this.detents);
  }

  protected override render(): TemplateResult {
    const { endless, detents, position } = this;
    const { marks } = this.scale;
    const spacing = detents > 1 ? 1 / (detents - 1) : marks.length > 0 ? minorTickSpacing : plainTickSpacing;
    this.#ticks = endless ? ticksAround([], this.range.stride).slice(1) : ticksAround(marks, spacing);
    this.#isDark = false;
    return html`<div
        id="dial"
        class="stack"
        part="dial"
        @pointerdown=${this.dragging}
        @dblclick=${() => this.adjust(this.resetValue)}
        @wheel=${this.#onWheel}
      >
        ${endless ? this.#renderSpinButton() : this.renderInput('dial')}
        ${knobScale(this.#ticks, marks, endless, (tick) => isLit(tick, this.#originPosition, position))}
        ${knobFace()}
        <div id="pointer" .style=${`transform:rotate(${angleAt(position, endless)}deg)`}>
          <div part="pointer"></div>
        </div>
      </div>
      ${this.renderCaption()}`;
  }

  protected drawValue(mover?: Mover): void {
    const { position } = this;
    const degrees = angleAt(position, this.endless);
    this.find('pointer')!.style.transform = `rotate(${degrees}deg)`;
    // The teeth cost a repaint, so they turn only under a hand.
    if (mover === 'hand') this.find('knurl')!.style.setProperty('--_turn', `${degrees}px`);

    if (mover !== 'hand' && this.activity.live && this.activity.visible) liveKnobs.add(this);
    else liveKnobs.delete(this);
    const isDark = liveKnobs.has(this) && liveKnobs.size > mostLitLiveKnobs;
    if (isDark && this.#isDark) return;
    this.#isDark = isDark;
    const origin = isDark ? NaN : this.#originPosition;
    const paths = this.find('scale')!.children;
    for (const [at, tick] of this.#ticks.entries())
      paths[at]?.toggleAttribute('data-lit', isLit(tick, origin, position));
  }

  /** Works in the page's own pixels and in angles about the centre, which no scale or rotation above it changes. */
  protected grip(down: PointerEvent): Grip {
    const dial = down.currentTarget as Element;
    const round = degreesRound(dial);
    // Under a rotated ancestor the cap's box is too wide, and only the target tells.
    const isOnCap =
      (down.target as Element).matches('#cap, [part=pointer]') &&
      distanceTo(dial, down) <= this.find('cap')!.getBoundingClientRect().width / 2;
    const isStraight = this.drag === 'auto' ? isOnCap : this.drag === 'straight';
    let last = down;
    return {
      from: this.position,
      distance: (event) => {
        const degrees = isStraight
          ? (event.clientX - last.clientX - (event.clientY - last.clientY)) * degreesPerPixel
          : round(last, event);
        last = event;
        return degrees / (this.endless ? 360 : sweep);
      },
    };
  }

  #renderSpinButton(): TemplateResult {
    const step = (strides: number): void => this.adjust(this.range.stepped(this.value, strides));
    return spinButton(this.accessibleName, this.inactive, step);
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
