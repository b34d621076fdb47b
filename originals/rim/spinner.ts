import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { PortableElement } from '../../kit/base/portable-element.ts';
import { sliderStyles } from '../../kit/base/slider.styles.ts';
import { define } from '../../kit/controllers/define.ts';
import { Drag, type Follower } from '../../kit/controllers/drag.ts';
import { ticksAround } from '../../kit/model/marks.ts';
import { valueAfterKey } from '../../kit/model/range.ts';
import { createEndlessRange } from '../../kit/model/rotary.ts';
import { startTravel } from '../../kit/model/travel.ts';
import { knobFace } from '../../kit/parts/knob/knob.face.ts';
import { angleAt, knobScale } from '../../kit/parts/knob/knob.scale.ts';
import { knobStyles } from '../../kit/parts/knob/knob.styles.ts';
import { degreesRound, spinButton } from '../../kit/parts/knob/spinning.ts';
import { Wheel } from '../../kit/parts/knob/wheel.ts';
import { controlStyles } from '../../kit/styles/control.styles.ts';
import { partStyles } from '../../kit/styles/part.styles.ts';

/** One turn is once round a classic well. */
const range = createEndlessRange(1, 16);
const ticks = ticksAround([], range.stride).slice(1);

const spinnerStyles = css`
  #dial {
    cursor: grab;
  }

  #dial:active {
    cursor: grabbing;
  }

  #control {
    border-radius: 50%;
    outline-offset: 0;
  }
`;

/**
 * The kit's endless knob, without the tapers, marks, readout and form value that would cost Rim 4 kB.
 * Its `input` event has the detents turned clockwise as `detail`.
 */
export class RimSpinner extends PortableElement {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override styles = [partStyles, controlStyles, sliderStyles, knobStyles, spinnerStyles];

  @property() label = '';

  /** The knob's styles go by this attribute. */
  @property({ type: Boolean, reflect: true }) endless = true;

  #value = 0;
  readonly #wheel = new Wheel();
  readonly #drag = new Drag(this, { start: (down) => this.#follow(down) });

  get #degrees(): number {
    return angleAt(range.positionOf(this.#value), true);
  }

  protected override render(): TemplateResult {
    return html`<div
      id="dial"
      class="stack"
      @pointerdown=${this.#drag}
      @keydown=${this.#onKeyDown}
      @wheel=${this.#onWheel}
    >
      ${spinButton(this.label, false, (strides) => this.#turnTo(this.#value + strides))}
      ${knobScale(ticks, [], true, () => false)} ${knobFace()}
      <div id="pointer" .style=${`transform:rotate(${this.#degrees}deg)`}><div part="pointer"></div></div>
    </div>`;
  }

  protected override updated(): void {
    const root = this.renderRoot as ShadowRoot;
    root.getElementById('control')?.setAttribute('aria-valuenow', String(this.#value));
    root.getElementById('knurl')?.style.setProperty('--_turn', `${this.#degrees}px`);
  }

  #turnTo(value: number): void {
    const detail = value - this.#value;
    if (detail === 0) return;
    this.#value = value;
    this.requestUpdate();
    this.dispatchEvent(new CustomEvent('input', { detail, bubbles: true }));
  }

  #follow(down: PointerEvent): Follower {
    const degrees = degreesRound(down.currentTarget as Element);
    const travel = startTravel(range, { from: range.positionOf(this.#value) });
    let last = down;
    return {
      move: (event) => {
        const turns = degrees(last, event) / 360;
        last = event;
        this.#turnTo(travel(turns, event.shiftKey));
      },
    };
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const value = valueAfterKey(range, this.#value, event.key);
    if (value === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#turnTo(value);
  };

  readonly #onWheel = (event: WheelEvent): void => {
    // Without the focus, the wheel belongs to the page.
    if (event.ctrlKey || !this.shadowRoot?.activeElement) return;
    event.preventDefault();
    this.#turnTo(this.#wheel.turn(event, range, this.#value));
  };
}

define('dt-rim-spinner', RimSpinner);

declare global {
  interface HTMLElementTagNameMap {
    'dt-rim-spinner': RimSpinner;
  }
}
