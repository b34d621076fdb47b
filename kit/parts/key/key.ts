import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { afterDispatch } from '../../base/after-dispatch.ts';
import { Control } from '../../base/control.ts';
import { oneOf, toBoolean } from '../../base/rules.ts';
import { define } from '../../controllers/define.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { keyStyles } from './key.styles.ts';
import { submitOnEnter, submitWith } from './submit.ts';

/**
 * A push key. It drops as soon as it is touched, and acts in a form as a `<button>` does.
 *
 * @tag dt-key
 * @slot - The legend: a word or an icon.
 * @csspart cap - The cap that travels.
 * @cssprop --dt-size-key - The height, and the least width.
 * @cssprop --dt-radius-key - The corner of a square key.
 * @cssprop --dt-size-legend - The size of the legend.
 * @fires {Event} dt-press - The key went down, under a pointer, Space or Enter.
 * @fires {Event} dt-release - The key came up, for whatever reason. Once for each `dt-press`.
 * @fires {MouseEvent} click - The key was pressed and let go.
 * @fires {Event} input - The visitor latched or unlatched it.
 * @fires {Event} change - Follows `input`.
 */
export class DtKey extends Control<boolean> {
  static override styles = [partStyles, controlStyles, keyStyles];

  protected static override rules = {
    variant: oneOf('plain', 'primary'),
    shape: oneOf('square', 'pill', 'round'),
    type: oneOf('button', 'submit', 'reset'),
  };

  /** A primary key has the finish's accent colour. */
  @property({ reflect: true, useDefault: true }) variant: 'plain' | 'primary' = 'plain';

  /** The outline of the cap. */
  @property({ reflect: true, useDefault: true }) shape: 'square' | 'pill' | 'round' = 'square';

  /** What it does to its form. */
  @property() type: 'button' | 'submit' | 'reset' = 'button';

  /** Sent under `name` when this key submits the form, or while it is latched. */
  @property() value = '';

  /** Stays down after one press and comes up after the next. */
  @property({ type: Boolean, reflect: true }) latching = false;

  /**
   * Whether a latching key is down. The attribute is where it starts, and what a form resets it to.
   * @default false
   */
  @property({ type: Boolean })
  get pressed(): boolean {
    return this.chosen ?? this.hasAttribute('pressed');
  }
  set pressed(pressed: boolean) {
    this.chosen = toBoolean(pressed);
  }

  /** Draws the key down, as if a finger were on it. It fires no event. */
  @property({ type: Boolean, reflect: true }) held = false;

  /** The pointer's id or the keyboard key that holds it down. */
  #holder: number | string | undefined;
  #touched = false;
  #hold: AbortController | undefined;

  constructor() {
    super();
    this.addEventListener('pointerdown', this.#onPointerDown);
    this.addEventListener('keydown', this.#onKeyDown);
    this.addEventListener('click', this.#onClick, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release();
  }

  protected get stateName(): string {
    return 'pressed';
  }

  protected get formValue(): string | null {
    return this.latching && this.pressed ? this.value || 'on' : null;
  }

  protected override propertyChanged(): void {
    super.propertyChanged();
    if (this.type === 'submit') this.getRootNode().addEventListener('keypress', submitOnEnter, true);
  }

  protected override willUpdate(): void {
    if (this.#hold && this.inactive) this.#release();
  }

  protected override render(): TemplateResult {
    // White space round the slot would be two more nodes in every key.
    // prettier-ignore
    return html`<button
      id="control"
      part="cap"
      class=${this.#hold || this.held ? 'down' : nothing}
      ?disabled=${this.inactive}
      aria-label=${this.accessibleName ?? nothing}
      aria-pressed=${this.latching ? this.pressed : nothing}
    ><slot></slot></button>`;
  }

  #onPointerDown(event: PointerEvent): void {
    if (event.button === 0) this.#press(event.pointerId, event.pointerType === 'touch');
  }

  #onKeyDown({ key, repeat }: KeyboardEvent): void {
    if (!repeat && (key === ' ' || key === 'Enter')) this.#press(key);
  }

  #press(holder: number | string, touched = false): void {
    if (this.#hold || this.inactive) return;
    this.#holder = holder;
    this.#touched = touched;
    const { signal } = (this.#hold = new AbortController());
    // On the window, and only while it is down: the end may come anywhere, and an idle key costs nothing.
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur']) {
      window.addEventListener(type, this.#onEnd, { signal, capture: true });
    }
    this.addEventListener('blur', this.#onEnd, { signal });
    this.requestUpdate();
    this.emit('dt-press');
  }

  readonly #onEnd = (event: Event): void => {
    const { type, target, pointerId, key } = event as PointerEvent & KeyboardEvent;
    // A second finger on another key takes the focus, and must not lift this one.
    const blurred = target === window || (target === this && !this.#touched);
    if (type === 'blur' ? blurred : (pointerId ?? key) === this.#holder) this.#release();
  };

  #release(): void {
    if (!this.#hold) return;
    this.#hold.abort();
    this.#hold = undefined;
    this.requestUpdate();
    this.emit('dt-release');
  }

  #onClick(event: MouseEvent): void {
    const { latching, pressed } = this;
    if (this.inactive) return event.stopImmediatePropagation();
    // As with a checkbox, listeners see the new state, and can still refuse it.
    if (latching) this.pressed = !pressed;
    afterDispatch(event, () => {
      if (event.defaultPrevented) {
        if (latching) this.pressed = pressed;
        return;
      }
      if (latching) {
        this.emit('input');
        this.emit('change');
      }
      if (this.form && this.type === 'submit') submitWith(this, this.form);
      // A field named "reset" would hide the form's own method.
      if (this.form && this.type === 'reset') HTMLFormElement.prototype.reset.call(this.form);
    });
  }
}

define('dt-key', DtKey);

declare global {
  interface HTMLElementTagNameMap {
    'dt-key': DtKey;
  }

  interface GlobalEventHandlersEventMap {
    'dt-press': Event;
    'dt-release': Event;
  }
}
