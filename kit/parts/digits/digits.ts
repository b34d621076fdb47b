import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { whole } from '../../base/checks.ts';
import { Activity } from '../../controllers/activity.ts';
import { define } from '../../controllers/define.ts';
import type { Fault } from '../../model/fault.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { layOut, maxLength, showable } from './cells.ts';
import { digitsStyles } from './digits.styles.ts';
import { figureHeight, outline, type Outline } from './outlines.ts';

/**
 * Figures in seven segments, or words in fourteen, as tall as their `font-size` and in the colour of the text around them.
 * A value too long for its cells shows three bars in each. A screen reader always hears the whole value.
 *
 * @tag dt-digits
 * @csspart figures - The drawing.
 * @csspart lit - The segments that are on.
 * @csspart unlit - The segments that are off.
 */
export class DtDigits extends Part {
  static override styles = [partStyles, digitsStyles];

  protected static override checks = {
    length: whole(0, 0, maxLength),
    segments: (given: unknown): number => (Number(given) === 14 ? 14 : 7),
  };

  /** A number or a text. Seven segments show figures, signs, points, commas, colons, spaces, `°` and the letters ABCDEFHLNOPRU. */
  @property() value: string | number = '';

  /** How many cells it has, up to 32. With 0 it has as many as the value needs. */
  @property({ type: Number }) length = 0;

  /** With 14, it also shows every letter from A to Z, without accents, and the common signs. */
  @property({ type: Number }) segments: 7 | 14 = 7;

  /** Fills spare cells with leading zeros. */
  @property({ type: Boolean }) pad = false;

  /** What the value stands for, for a screen reader. */
  @property() label = '';

  readonly #activity = new Activity(this);
  #drawing!: Outline;

  get #dashes(): string {
    return '-'.repeat(this.length || 1);
  }

  protected override faults(): Fault[] {
    return showable(this.value ?? '', this.segments) === undefined
      ? [['value', this.value, this.#dashes]]
      : [];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && changed.has('value')) this.#activity.noteChange();
  }

  protected override render(): TemplateResult {
    const value = this.value ?? '';
    const { segments } = this;
    if (!this.#activity.unseen) {
      const text = showable(value, segments) ?? this.#dashes;
      this.#drawing = outline(layOut(text, this.length, this.pad, segments), segments);
    }
    const { lit, unlit, width } = this.#drawing;
    const spoken = [this.label, String(value).trim()].filter(Boolean).join(': ');
    return html`<svg
      part="figures"
      role="img"
      aria-label=${spoken || 'blank'}
      viewBox="0 0 ${width} ${figureHeight}"
      width="${width / figureHeight}em"
    >
      <path part="unlit" d=${unlit} />
      <path part="lit" class=${segments === 14 ? 'slender' : nothing} d=${lit} />
    </svg>`;
  }
}

define('dt-digits', DtDigits);

declare global {
  interface HTMLElementTagNameMap {
    'dt-digits': DtDigits;
  }
}
