import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { text } from '../../base/checks.ts';
import { isPlainKey } from '../../base/keyboard.ts';
import { pointIn } from '../../base/measure.ts';
import { PlayedControl } from '../../base/played-control.ts';
import { define } from '../../controllers/define.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { directions, directionsAt, type Direction } from './directions.ts';
import { dpadStyles } from './dpad.styles.ts';

/**
 * Four keys in a round well. The whole well is the target, so a thumb can slide from key to key.
 * It is one tab stop, and the arrow keys work it. Each press has exactly one release.
 *
 * @tag dt-dpad
 * @attr {string} name - Not sent, since it has no value.
 * @csspart well - The round recess.
 * @csspart key - Each key.
 * @csspart up - The up key.
 * @csspart right - The right key.
 * @csspart down - The down key.
 * @csspart left - The left key.
 * @fires {CustomEvent<{ direction: 'up' | 'right' | 'down' | 'left' }>} dt-direction-press - A key went down.
 * @fires {CustomEvent<{ direction: 'up' | 'right' | 'down' | 'left' }>} dt-direction-release - A key came up, for whatever reason.
 */
export class DtDpad extends PlayedControl<Direction> {
  static override styles = [partStyles, controlStyles, dpadStyles];

  protected static override checks = { held: text };

  /** A thumb between two keys holds both. */
  @property({ type: Boolean }) diagonals = false;

  /** Shows keys down from code, and fires nothing: `up left`. */
  @property() held = '';

  /** What a screen reader calls the up key. */
  @property({ attribute: 'up-label' }) upLabel = 'Up';

  /** What a screen reader calls the right key. */
  @property({ attribute: 'right-label' }) rightLabel = 'Right';

  /** What a screen reader calls the down key. */
  @property({ attribute: 'down-label' }) downLabel = 'Down';

  /** What a screen reader calls the left key. */
  @property({ attribute: 'left-label' }) leftLabel = 'Left';

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      const direction = directions.find((name) => event.key.toLowerCase() === `arrow${name}`);
      if (direction && isPlainKey(event)) this.holdByKey(event, direction);
    });
    this.addEventListener('blur', () => this.keys.releaseAll());
  }

  /** The directions that the visitor is holding. */
  get pressed(): Direction[] {
    return this.holds.down;
  }

  protected override render(): TemplateResult {
    const down = [...this.pressed, ...this.held.split(/[\s,]+/)];
    return html`<div
      id="control"
      part="well"
      role="group"
      tabindex=${this.inactive ? nothing : 0}
      aria-label=${this.accessibleName ?? nothing}
      aria-disabled=${this.inactive || nothing}
      @pointerdown=${this.drag}
    >
      <i></i>
      ${directions.map(
        (direction, quarters) =>
          html`<div
            id=${direction}
            part="key ${direction}"
            class=${down.includes(direction) ? 'down' : ''}
            .style=${`grid-area:${direction};--_turn:${quarters * 90}deg`}
            role="button"
            aria-label=${this[`${direction}Label`] || direction}
            @click=${(event: MouseEvent) => this.tap(event, direction)}
          >
            <svg viewBox="-7 -7 14 14" aria-hidden="true"><path d="M0-3.8 4.4 3h-8.8z" /></svg>
          </div>`,
      )}
    </div>`;
  }

  protected thingsUnder(event: PointerEvent): Direction[] {
    const frame = ['i', '#right', '#up'].map((selector) => this.renderRoot.querySelector(selector)!);
    const key = event.type === 'pointerdown' && (event.target as Element).closest('[role=button]');
    return key ? [key.id as Direction] : directionsAt(pointIn(frame, event), this.diagonals);
  }

  protected report(direction: Direction, isDown: boolean): void {
    this.announce(isDown ? 'dt-direction-press' : 'dt-direction-release', { direction });
  }
}

define('dt-dpad', DtDpad);

declare global {
  interface HTMLElementTagNameMap {
    'dt-dpad': DtDpad;
  }
  interface GlobalEventHandlersEventMap {
    'dt-direction-press': CustomEvent<{ direction: Direction }>;
    'dt-direction-release': CustomEvent<{ direction: Direction }>;
  }
}
