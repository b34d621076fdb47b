import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { afterDispatch } from '../../base/after-dispatch.ts';
import { activates } from '../../base/activation.ts';
import { oneOf, text, toBoolean } from '../../base/checks.ts';
import { FormControl } from '../../base/form-control.ts';
import { elementsNamedBy } from '../../base/labels.ts';
import { define } from '../../controllers/define.ts';
import { Press } from '../../controllers/press.ts';
import { submitOnEnter, submitWith } from './submit.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { keyStyles } from './key.styles.ts';

const knownType = oneOf('button', 'submit', 'reset');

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
export class DtKey extends FormControl<boolean> {
  // As one sheet, since each key adopts every sheet and a page may hold a thousand.
  static override styles = [
    css`
      ${partStyles}${controlStyles}${keyStyles}
    `,
  ];

  protected static override checks = {
    variant: oneOf('plain', 'primary'),
    shape: oneOf('square', 'pill', 'round'),
    type: (given: unknown) => knownType(text(given).toLowerCase()),
  };

  protected static override watchedAttributes = [...FormControl.watchedAttributes, 'aria-pressed'];

  /** A primary key has the finish's accent colour. */
  @property({ reflect: true, useDefault: true }) variant: 'plain' | 'primary' = 'plain';

  /** The outline of the cap. */
  @property({ reflect: true, useDefault: true }) shape: 'square' | 'pill' | 'round' = 'square';

  /** What it does to its form. */
  @property({ reflect: true, useDefault: true }) type: 'button' | 'submit' | 'reset' = 'button';

  /** Sent under `name` when this key submits the form, or while it is latched. A latched key with none sends `on`. */
  @property()
  get value(): string {
    return this.getAttribute('value') ?? '';
  }
  set value(value: string) {
    if (text(value) !== this.value) this.setAttribute('value', text(value));
  }

  /** Stays down after one press and comes up after the next. */
  @property({ type: Boolean, reflect: true, useDefault: true }) latching = false;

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
  @property({ type: Boolean, reflect: true, useDefault: true }) held = false;

  // These six are read at each focus and click, so setting one need not render. That speeds up making a key.

  /** The id of a popover that it shows or hides. */
  @property({ attribute: 'popovertarget', noAccessor: true }) popoverTarget = '';

  /** What it does to that popover. */
  @property({ attribute: 'popovertargetaction', noAccessor: true }) popoverTargetAction:
    | 'toggle'
    | 'show'
    | 'hide' = 'toggle';

  /** The popover itself, in place of `popovertarget`. */
  @property({ attribute: false, noAccessor: true }) popoverTargetElement: Element | null = null;

  /** The id of the element to which it sends `command`. */
  @property({ attribute: 'commandfor', noAccessor: true }) commandFor = '';

  /** What it asks of that element, such as `show-modal`, `close` or a `--name` of your own. */
  @property({ noAccessor: true }) command = '';

  /** That element itself, in place of `commandfor`. */
  @property({ attribute: false, noAccessor: true }) commandForElement: Element | null = null;

  readonly #press = new Press(this, {
    onPress: () => this.emit('dt-press'),
    onRelease: () => this.emit('dt-release'),
    disabled: () => this.inactive,
  });

  constructor() {
    super();
    this.addEventListener('click', this.#onClick, true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // However many keys add it, a root has it once.
    this.getRootNode().addEventListener('keypress', submitOnEnter, true);
  }

  protected get stateNames(): readonly string[] {
    return ['pressed'];
  }

  protected get formValue(): string | null {
    return this.latching && this.pressed ? this.value || 'on' : null;
  }

  protected override get validates(): boolean {
    return this.type === 'submit';
  }

  protected override render(): TemplateResult {
    const pressed = this.latching ? this.pressed : this.getAttribute('aria-pressed');
    // White space round the slot would be two more nodes in every key.
    // prettier-ignore
    return html`<button
      id="control"
      part="cap"
      class=${this.#press.down || this.held ? 'down' : nothing}
      ?disabled=${this.inactive}
      aria-label=${this.accessibleName ?? nothing}
      aria-pressed=${pressed ?? nothing}
    ><slot></slot></button>`;
  }

  protected override updated(): void {
    super.updated();
    // So that a screen reader hears whether the popover is open.
    if (this.popoverTarget || this.commandFor || this.popoverTargetElement || this.commandForElement)
      this.#aim();
  }

  /** Points the inner button at the popover and the command's target. */
  #aim(): void {
    const { control, popoverTargetAction, command } = this;
    // A button that works its form does nothing else.
    const find = (element: Element | null, id: string): Element | null =>
      this.form && this.type !== 'button' ? null : (element ?? elementsNamedBy(this, id)[0] ?? null);
    if (!control) return;
    Object.assign(control, {
      popoverTargetElement: find(this.popoverTargetElement, this.popoverTarget),
      commandForElement: find(this.commandForElement, this.commandFor),
      popoverTargetAction,
      command,
    });
  }

  #onClick(event: MouseEvent): void {
    const { latching, pressed } = this;
    if (!activates(event, this)) return;
    if (this.inactive) return event.stopImmediatePropagation();
    // A label or `click()` passes the inner button by.
    const missedButton = event.composedPath()[0] === this;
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
      if (this.inactive) return;
      const { form, type } = this;
      if (form?.isConnected && type === 'submit') submitWith(this, form);
      // A field named "reset" would hide the form's own method.
      if (form && type === 'reset') HTMLFormElement.prototype.reset.call(form);
      if (missedButton && this.isConnected) this.performUpdate();
      this.#aim();
      // This click stays in the shadow root.
      if (missedButton) this.control?.dispatchEvent(new MouseEvent('click'));
    });
    this.#aim();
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
