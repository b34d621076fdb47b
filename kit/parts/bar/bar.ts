import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { finite, oneOf, optional, whole } from '../../base/checks.ts';
import { Activity } from '../../controllers/activity.ts';
import { define } from '../../controllers/define.ts';
import type { Fault } from '../../model/fault.ts';
import { clamp } from '../../model/numbers.ts';
import { readingFaults } from '../../model/reading.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { barStyles } from './bar.styles.ts';
import { PeakHold } from './peak-hold.ts';

/**
 * A meter made of a row of segments, in the colour of the text around it. CSS gives it its width and height.
 * With `amber` or `red` it has zones, each in its own colour and broader than the last.
 *
 * @tag dt-bar
 * @csspart meter - The row. Set its `gap` to space the segments.
 * @csspart segment - Every segment.
 * @csspart lit - The segments that are on.
 * @csspart amber - The segments of the amber zone.
 * @csspart red - The segments of the red zone.
 * @csspart peak - The segment that `peak` holds on.
 */
export class DtBar extends Part {
  static override styles = [partStyles, barStyles];

  protected static override checks = {
    value: finite(0),
    min: finite(0),
    max: finite(100),
    segments: whole(10, 1, 100),
    orientation: oneOf('horizontal', 'vertical'),
    amber: optional,
    red: optional,
  };

  /** The reading. Outside the range, the bar shows empty or full. */
  @property({ type: Number }) value = 0;

  /** The reading at which no segment is lit. */
  @property({ type: Number }) min = 0;

  /** The reading at which every segment is lit. */
  @property({ type: Number }) max = 100;

  /** How many segments it has, from 1 to 100. */
  @property({ type: Number }) segments = 10;

  /** Which way it fills. A vertical bar fills upward. */
  @property({ reflect: true, useDefault: true }) orientation: 'horizontal' | 'vertical' = 'horizontal';

  /** The reading from which segments are amber. */
  @property() amber: number | null = null;

  /** The reading from which segments are red. */
  @property() red: number | null = null;

  /** Holds the highest segment on for a moment after the reading falls. */
  @property({ type: Boolean }) peak = false;

  /** What it measures, for a screen reader. */
  @property() label = '';

  readonly #hold = new PeakHold(this);
  readonly #activity = new Activity(this);

  protected override faults(): Fault[] {
    return readingFaults(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (['min', 'max', 'segments', 'peak'].some((name) => changed.has(name))) this.#hold.forget();
    if (this.hasUpdated && changed.has('value')) this.#activity.noteChange();
  }

  protected override render(): TemplateResult {
    const { min, segments, amber, red } = this;
    const max = Math.max(this.max, min);
    const value = clamp(this.value, min, max);
    const litBy = (reading: number): number => Math.round(((reading - min) / (max - min || 1)) * segments);
    const lit = litBy(value);
    const peak = this.peak ? this.#hold.follow(lit) : 0;
    const [amberFrom, redFrom] = [litBy(amber ?? Infinity), litBy(red ?? Infinity)];
    const partsOf = (at: number): string =>
      'segment' +
      (at < lit ? ' lit' : at === peak - 1 ? ' lit peak' : '') +
      (at >= redFrom ? ' red' : at >= amberFrom ? ' amber' : '');
    return html`<div
      part="meter"
      class=${amber === null && red === null ? nothing : 'zoned'}
      role="meter"
      aria-label=${this.label || this.getAttribute('aria-label') || 'Level'}
      aria-valuemin=${min}
      aria-valuemax=${max}
      aria-valuenow=${value}
    >
      ${this.#activity.unseen ? noChange : Array.from({ length: segments }, (_, at) => html`<i part=${partsOf(at)}></i>`)}
    </div>`;
  }
}

define('dt-bar', DtBar);

declare global {
  interface HTMLElementTagNameMap {
    'dt-bar': DtBar;
  }
}
