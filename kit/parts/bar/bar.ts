import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { finite, whole } from '../../base/checks.ts';
import { define } from '../../controllers/define.ts';
import type { Fault } from '../../model/fault.ts';
import { clamp, toNumber } from '../../model/numbers.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { barStyles } from './bar.styles.ts';

/**
 * A meter made of a row of segments, in the colour of the text around it. CSS gives it its width and height.
 *
 * @tag dt-bar
 * @csspart meter - The row. Set its `gap` to space the segments.
 * @csspart segment - Every segment.
 * @csspart lit - The segments that are on.
 */
export class DtBar extends Part {
  static override styles = [partStyles, barStyles];

  protected static override checks = {
    value: finite(0),
    min: finite(0),
    max: finite(100),
    segments: whole(10, 1, 100),
  };

  /** The reading. Outside the range, the bar shows empty or full. */
  @property({ type: Number }) value = 0;

  /** The reading at which no segment is lit. */
  @property({ type: Number }) min = 0;

  /** The reading at which every segment is lit. */
  @property({ type: Number }) max = 100;

  /** How many segments it has, from 1 to 100. */
  @property({ type: Number }) segments = 10;

  /** What it measures, for a screen reader. */
  @property() label = '';

  protected override faults(): Fault[] {
    const { min, max, value } = this;
    if (max < min) return [['max', max, min]];
    // A live reading may overshoot, as on a `<meter>`. Only an attribute out of range is taken for a mistake.
    const isMistake = (value < min || value > max) && toNumber(this.getAttribute('value')) === value;
    return isMistake ? [['value', value, clamp(value, min, max)]] : [];
  }

  protected override render(): TemplateResult {
    const { min, segments } = this;
    const max = Math.max(this.max, min);
    const value = clamp(this.value, min, max);
    const lit = Math.round(((value - min) / (max - min || 1)) * segments);
    return html`<div
      part="meter"
      role="meter"
      aria-label=${this.label || this.getAttribute('aria-label') || 'Level'}
      aria-valuemin=${min}
      aria-valuemax=${max}
      aria-valuenow=${value}
    >
      ${Array.from({ length: segments }, (_, at) => html`<i part=${at < lit ? 'segment lit' : 'segment'}></i>`)}
    </div>`;
  }
}

define('dt-bar', DtBar);

declare global {
  interface HTMLElementTagNameMap {
    'dt-bar': DtBar;
  }
}
