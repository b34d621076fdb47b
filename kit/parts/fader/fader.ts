import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { oneOf } from '../../base/checks.ts';
import { centreOf } from '../../base/measure.ts';
import { rangeInputStyles } from '../../base/range-input.ts';
import { sliderStyles } from '../../base/slider.styles.ts';
import { Slider, type Grip } from '../../base/slider.ts';
import { define } from '../../controllers/define.ts';
import { ticksAround } from '../../model/ticks.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { faderCap, faderTrack, slideFader } from './fader.face.ts';
import { faderScale, plainTicks } from './fader.scale.ts';
import { faderStyles } from './fader.styles.ts';

const minorTickSpacing = 1 / 16;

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

  protected override get mirrored(): boolean {
    return this.orientation === 'horizontal' && getComputedStyle(this).direction === 'rtl';
  }

  protected override render(): TemplateResult {
    const { onServer, position, originPosition, origin, scale } = this;
    const ticks =
      scale.marks.length > 0 ? ticksAround(scale.marks, minorTickSpacing) : plainTicks(this.range);
    return html`<div
        id="slider"
        part="slider"
        style=${onServer ? `--_position:${position};--_origin:${originPosition}` : nothing}
        @pointerdown=${this.dragging}
        @dblclick=${this.onDoubleClick}
      >
        <div id="still">
          ${this.renderInput('slider', this.orientation)} ${faderScale(ticks)} ${faderTrack()}
        </div>
        ${origin === null ? nothing : html`<div part="fill"></div>`} ${faderCap()}
      </div>
      ${this.renderCaption()}`;
  }

  protected showPosition(position: number): void {
    const vertical = this.orientation === 'vertical';
    slideFader(this.renderRoot, position, vertical);
    if (this.origin === null) return;
    const [from, length] = [100 * this.originPosition, position - this.originPosition];
    const transform = vertical
      ? `translateY(${-from}%) scaleY(${length})`
      : `translateX(${from}%) scaleX(${length})`;
    this.renderRoot.querySelector<HTMLElement>('[part=fill]')?.style.setProperty('transform', transform);
  }

  /** Measures along the line between the end ticks, wherever a scale, rotation or direction has put them. */
  protected grip(down: PointerEvent): Grip {
    const ticks = this.renderRoot.querySelectorAll('i');
    const positionAt = ({ clientX, clientY }: PointerEvent): number => {
      const { x: fromX, y: fromY } = centreOf(ticks.item(0));
      const { x: toX, y: toY } = centreOf(ticks.item(ticks.length - 1));
      const [alongX, alongY] = [toX - fromX, toY - fromY];
      return ((clientX - fromX) * alongX + (clientY - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1);
    };
    // Taking hold of the cap off its centre must not move it, and nor must the start of a fine drag.
    const staysPut = down.shiftKey || (down.target as Element).matches('[part=cap]');
    let last = positionAt(down);
    return {
      from: staysPut ? this.position : last,
      overshoots: true,
      distance: (_, event) => {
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
