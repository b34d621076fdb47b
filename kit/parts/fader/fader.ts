import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { faderTicks } from './fader.scale.ts';
import { oneOf } from '../../base/checks.ts';
import { centreOf } from '../../base/measure.ts';
import { Slider, type Grip } from '../../base/slider.ts';
import { define } from '../../controllers/define.ts';
import { renderTick } from '../../controllers/mark-fit.ts';
import { rangeInputStyles } from '../../base/range-input.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { faderStyles } from './fader.styles.ts';
import { sliderStyles } from '../../base/slider.styles.ts';

/** As the styles have them, in pixels: the slider's length that is not travel, and half of the cap's target. */
const endRoom = 24;
const capReach = 22;

/**
 * A linear slider with a printed scale. CSS gives it its length. Shift makes a drag ten times finer.
 * In a form it acts as a range input does.
 *
 * @tag dt-fader
 * @slot - The printed label, in place of `label`.
 * @csspart slider - The whole control, without its label.
 * @csspart track - The slot in which it slides.
 * @csspart fill - The light in the slot, from `origin` to the cap.
 * @csspart scale - The printed ticks and figures.
 * @csspart mark - Each printed figure.
 * @csspart cap - The cap that slides.
 * @csspart label - The printed label.
 * @csspart readout - The printed value.
 * @cssprop --dt-space-marks - The room for the figures beside a vertical fader.
 * @fires {Event} input - The visitor is changing the value.
 * @fires {Event} change - The visitor has finished changing it.
 * @fires {Event} dt-gesture-start - The visitor has taken hold of it. It comes before any `input`.
 * @fires {Event} dt-gesture-end - The visitor has let go, for whatever reason. Once for each `dt-gesture-start`.
 */
export class DtFader extends Slider {
  static override styles = [partStyles, controlStyles, rangeInputStyles, sliderStyles, faderStyles];

  protected static override checks = { ...Slider.checks, orientation: oneOf('horizontal', 'vertical') };

  /** Which way it slides. A vertical fader has `max` at the top. */
  @property({ reflect: true, useDefault: true }) orientation: 'horizontal' | 'vertical' = 'horizontal';

  /** In device pixels, once it has been laid out. */
  #travel = 0;
  /** As it was when the travel was measured. On another screen the ratio changes, and no new size is reported. */
  #pixelRatio = 1;

  protected get mirrored(): boolean {
    return this.orientation === 'horizontal' && getComputedStyle(this).direction === 'rtl';
  }

  /**
   * The cap rests on whole pixels, where it is sharp and is copied to the screen with no filtering.
   * A browser reads pixels faster than a percentage, but only that follows a change of length in print.
   * A live carriage has no length, so its cap starts a whole travel further back.
   */
  get #capTransform(): string {
    const share = this.orientation === 'vertical' ? -this.position : this.position - 1;
    const pixels = Math.round(share * this.#travel);
    const shift = this.activity.live
      ? `${(pixels + Math.round(this.#travel)) / this.#pixelRatio}px`
      : `${100 * (this.#travel ? pixels / this.#travel : share)}%`;
    return this.orientation === 'vertical' ? `translateY(${shift})` : `translateX(${shift})`;
  }

  get #fillTransform(): string {
    const from = this.range.positionOf(this.origin!);
    const shift = 50 * (from + this.position - 1);
    const length = this.position - from;
    return this.orientation === 'vertical'
      ? `translateY(${-shift}%) scaleY(${length})`
      : `translateX(${shift}%) scaleX(${length})`;
  }

  protected override render(): TemplateResult {
    const fill = html`<div id="fill" part="fill" .style=${`transform:${this.#fillTransform}`}></div>`;
    return html`<div id="face">
      <div
        id="slider"
        class="stack"
        part="slider"
        @pointerdown=${this.dragging}
        @dblclick=${() => this.adjust(this.resetValue)}
      >
        ${this.renderInput('slider', this.orientation)}
        <div class="stack" part="scale" aria-hidden="true">
          ${faderTicks(this.range, this.scale.marks).map(renderTick)}
        </div>
        <div part="track"></div>
        ${this.origin === null ? nothing : fill}
        <div id="carriage" .style=${`transform:${this.#capTransform}`}>
          <div part="cap"></div>
        </div>
      </div>
      ${this.renderCaption()}
    </div>`;
  }

  protected override resized(): void {
    // The input is as long as the slider, whatever a page does to the parts.
    const length = getComputedStyle(this.find('control')!)[
      this.orientation === 'vertical' ? 'height' : 'width'
    ];
    this.#pixelRatio = devicePixelRatio;
    this.#travel = (parseFloat(length) - endRoom) * this.#pixelRatio;
    this.showValue();
  }

  protected drawValue(): void {
    const carriage = this.find('carriage')!;
    // The host's own attribute cannot be trusted: a page may copy it or strip it.
    carriage.toggleAttribute('data-live', this.activity.live);
    carriage.style.transform = this.#capTransform;
    const fill = this.origin !== null && this.find('fill');
    if (fill) fill.style.transform = this.#fillTransform;
  }

  /** Measures along the line between the end ticks, wherever a scale, rotation or direction has put them. */
  protected grip(down: PointerEvent): Grip {
    const ticks = this.renderRoot.querySelectorAll('i');
    const positionAt = ({ clientX, clientY }: PointerEvent): number => {
      const from = centreOf(ticks[0]!);
      const to = centreOf(ticks[ticks.length - 1]!);
      const alongX = to.x - from.x;
      const alongY = to.y - from.y;
      return ((clientX - from.x) * alongX + (clientY - from.y) * alongY) / (alongX ** 2 + alongY ** 2 || 1);
    };
    let last = positionAt(down);
    const isOnCap = this.activity.live
      ? Math.abs(last - this.position) * this.#travel < capReach * this.#pixelRatio
      : (down.target as Element).matches('[part=cap]');
    // Taking hold of the cap off its centre must not move it, and nor must the start of a fine drag.
    const staysPut = down.shiftKey || isOnCap;
    return {
      from: staysPut ? this.position : last,
      overshoots: true,
      distance: (event) => {
        const before = last;
        last = positionAt(event);
        return last - before;
      },
    };
  }
}

define('dt-fader', DtFader);

declare global {
  interface HTMLElementTagNameMap {
    'dt-fader': DtFader;
  }
}
