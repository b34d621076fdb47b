import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Range, type Drag } from '../../base/range.ts';
import { oneOf } from '../../base/rules.ts';
import { define } from '../../controllers/define.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { faderFace, slideFader } from './fader.face.ts';
import { faderStyles } from './fader.styles.ts';

const plainDivisions = 10;
/** With this many steps or fewer, each step has a tick. */
const mostDivisions = 12;

/**
 * A linear slider with a printed scale. CSS gives it its length. In a form it acts as a range input does.
 *
 * @tag dt-fader
 * @slot - The printed label, in place of `label`.
 * @csspart slider - The whole control, without its label.
 * @csspart track - The slot in which it slides.
 * @csspart scale - The printed ticks and figures.
 * @csspart cap - The cap that slides.
 * @csspart label - The printed label.
 * @fires {Event} input - The visitor is changing the value.
 * @fires {Event} change - The visitor has finished changing it.
 */
export class DtFader extends Range {
  static override styles = [partStyles, controlStyles, faderStyles];

  protected static override rules = { ...Range.rules, orientation: oneOf('horizontal', 'vertical') };

  /** Which way it slides. A vertical fader has `max` at the top. */
  @property({ reflect: true, useDefault: true }) orientation: 'horizontal' | 'vertical' = 'horizontal';

  protected override get mirrored(): boolean {
    return this.orientation === 'horizontal' && getComputedStyle(this).direction === 'rtl';
  }

  protected override render(): TemplateResult {
    const { inactive } = this;
    const name = this.accessibleName;
    return html`<div
        id="control"
        part="slider"
        role="slider"
        tabindex=${inactive ? nothing : 0}
        aria-disabled=${inactive || nothing}
        aria-label=${name ?? nothing}
        aria-labelledby=${name ? nothing : 'label'}
        aria-orientation=${this.orientation}
        aria-valuemin=${this.min}
        aria-valuemax=${this.top}
        aria-valuenow=${this.value}
        aria-valuetext=${this.valuetext || nothing}
      >
        <div part="scale" aria-hidden="true">${this.#ticks()}</div>
        ${faderFace()}
      </div>
      <div id="label" part="label"><slot>${this.label}</slot></div>`;
  }

  protected override updated(): void {
    super.updated();
    slideFader(this.renderRoot, this.fraction, this.orientation === 'vertical');
  }

  /** Measures along the line between the end ticks, wherever a scale, rotation or direction has put them. */
  protected startDrag(start: PointerEvent): Drag {
    const ticks = this.renderRoot.querySelectorAll('i');
    const fractionAt = ({ clientX, clientY }: PointerEvent): number => {
      const [fromX, fromY] = centreOf(ticks.item(0));
      const [toX, toY] = centreOf(ticks.item(ticks.length - 1));
      const [alongX, alongY] = [toX - fromX, toY - fromY];
      return ((clientX - fromX) * alongX + (clientY - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1);
    };
    // Taking hold of the cap off its centre must not move it.
    const onCap = (start.target as Element).part.contains('cap');
    const offset = onCap ? this.fraction - fractionAt(start) : 0;
    return (event) => this.min + (fractionAt(event) + offset) * (this.top - this.min);
  }

  #ticks(): TemplateResult[] {
    const span = this.top - this.min;
    const steps = Number((span / this.grain).toPrecision(12));
    const divisions = Number.isInteger(steps) && steps > 0 && steps <= mostDivisions ? steps : plainDivisions;
    return Array.from({ length: divisions + 1 }, (_, at) => {
      const figure = Number((this.min + (span * at) / divisions).toPrecision(10));
      const numbered = at === 0 || at === divisions || at * 2 === divisions;
      return html`<i data-figure=${numbered ? String(figure).replace('-', '−') : nothing}></i>`;
    });
  }
}

function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

define('dt-fader', DtFader);

declare global {
  interface HTMLElementTagNameMap {
    'dt-fader': DtFader;
  }
}
