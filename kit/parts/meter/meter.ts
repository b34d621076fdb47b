import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { finite, optional, text } from '../../base/checks.ts';
import { Part } from '../../base/part.ts';
import { windowOf } from '../../base/window-of.ts';
import { Activity } from '../../controllers/activity.ts';
import { define } from '../../controllers/define.ts';
import { fitMarks } from '../../controllers/mark-fit.ts';
import { TokenReader } from '../../controllers/token-reader.ts';
import { liveText } from '../../directives/live-text.ts';
import type { Fault } from '../../model/fault.ts';
import { parseMarks, type Mark } from '../../model/marks.ts';
import { createRange } from '../../model/range.ts';
import { readingFaults } from '../../model/reading.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { angleAt, meterScale, plainMarks } from './meter.scale.ts';
import { meterStyles } from './meter.styles.ts';
import { Needle } from './needle.ts';

const usable = finite(0);
const motionToken = { colors: {}, scalars: { motion: css`var(--_motion)` } };

function turned(position: number): string {
  return `rotate(${angleAt(position).toFixed(2)}deg)`;
}

/**
 * A needle behind lit glass. The needle has weight, so `value` can be set to a raw level in every frame.
 * CSS gives it its width, and its height follows.
 *
 * @tag dt-meter
 * @slot - A short legend in the corner of the card, such as the letter of a channel.
 * @csspart card - The lit card.
 * @csspart scale - The printed arc and ticks.
 * @csspart mark - The text of each mark.
 * @csspart unit - The printed unit.
 * @csspart label - The legend.
 * @csspart needle - The needle.
 * @csspart glass - The glass and the edge of the window.
 * @cssprop --dt-color-matrix - Gives the card's light its hue.
 * @cssprop --dt-radius-window - The corner radius outside a panel.
 */
export class DtMeter extends Part {
  static override styles = [partStyles, meterStyles];

  protected static override checks = {
    value: usable,
    min: finite(0),
    max: finite(100),
    middle: optional,
    red: optional,
    marks: text,
    unit: text,
  };

  /**
   * The reading. Outside the range, the needle rests at an end.
   * @default 0
   */
  @property({ type: Number, noAccessor: true })
  get value(): number {
    return this.#value;
  }
  set value(value: number) {
    if (value !== this.#value) this.#activity.noteChange();
    this.#value = value;
    // A host sets it in every frame, so it renders only if there is something to warn of.
    if (this.isUpdatePending || usable(value) !== value || this.faults().length > 0)
      this.requestUpdate('value');
    else this.#showValue();
  }

  /** The reading at the left of the scale. */
  @property({ type: Number }) min = 0;

  /** The reading at the right of the scale. */
  @property({ type: Number }) max = 100;

  /** The reading at which the needle stands upright, on a power curve: `-3` for a VU meter from -20 to 3. */
  @property() middle: number | null = null;

  /** Printed marks: values, each with an optional text, as in `-20:20, -10:10, 0, 3:+3`. Without them it prints round numbers. */
  @property() marks = '';

  /** The reading from which the scale is red, and heavier. */
  @property() red: number | null = null;

  /** Printed on the card and spoken with the value, in the case in which it was typed. */
  @property() unit = '';

  /** What it measures, for a screen reader. */
  @property() label = '';

  #value = 0;
  #range = createRange(this);
  #printed: { marks: Mark[]; faults: Fault[] } = { marks: [], faults: [] };
  #card: HTMLElement | null = null;
  #needleStyle: CSSStyleDeclaration | undefined;
  readonly #needle = new Needle((position) => this.#needleStyle?.setProperty('transform', turned(position)));
  readonly #tokens = new TokenReader(this, motionToken, () => this.#point());
  readonly #activity = new Activity(this, () => {
    if (this.#activity.visible) this.#tokens.read();
    if (this.hasUpdated) this.#needle.jumpTo(this.#position);
  });

  constructor() {
    super();
    fitMarks(this, () => this.red);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#point();
  }

  get #position(): number {
    return this.#range.positionOf(this.value);
  }

  get #spoken(): { now: number; text: string | null } {
    const now = this.#range.snap(this.value);
    return { now, text: this.unit ? `${Number(now.toPrecision(4))} ${this.unit}` : null };
  }

  protected override willUpdate(): void {
    this.#range = createRange(this);
    this.#printed = this.marks
      ? parseMarks(this.marks, this.#range)
      : { marks: plainMarks(this.#range), faults: [] };
  }

  protected override faults(): Fault[] {
    return [...readingFaults(this), ...this.#range.faults, ...this.#printed.faults];
  }

  protected override render(): TemplateResult {
    const name = this.label || this.getAttribute('aria-label');
    const { now, text: spoken } = this.#spoken;
    const position = this.hasUpdated ? this.#needle.position : this.#position;
    return html`<div
        part="card"
        role="meter"
        aria-label=${name || 'Level'}
        aria-labelledby=${name ? nothing : 'label'}
        aria-valuemin=${this.#range.min}
        aria-valuemax=${this.#range.max}
        aria-valuenow=${now}
        aria-valuetext=${spoken ?? nothing}
      >
        ${meterScale(this.#range, this.#printed.marks, this.red)}
        <span part="unit" aria-hidden="true" .style=${`--_characters:${this.unit.length}`}
          >${liveText(this.unit)}</span
        >
        <slot id="label" part="label"></slot>
        <div id="cover"></div>
        <div part="glass"></div>
      </div>
      <div part="needle" .style=${`transform:${turned(position)}`}></div>`;
  }

  protected override updated(): void {
    this.#card = this.renderRoot.querySelector('[part=card]');
    this.#needleStyle = this.renderRoot.querySelector<HTMLElement>('[part=needle]')?.style;
    this.#showValue();
  }

  protected override firstUpdated(): void {
    this.#needle.jumpTo(this.#position);
  }

  #showValue(): void {
    const { now, text: spoken } = this.#spoken;
    this.#card?.setAttribute('aria-valuenow', String(now));
    if (spoken) this.#card?.setAttribute('aria-valuetext', spoken);
    this.#point();
  }

  #point(): void {
    if (this.#activity.unseen) return;
    const hasWeight = this.isConnected && this.#activity.visible && this.#tokens.current?.scalars.motion;
    if (hasWeight) this.#needle.swingTo(this.#position, windowOf(this));
    else this.#needle.jumpTo(this.#position);
  }
}

define('dt-meter', DtMeter);

declare global {
  interface HTMLElementTagNameMap {
    'dt-meter': DtMeter;
  }
}
