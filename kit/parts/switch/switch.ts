import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { switchStyles } from './switch.styles.ts';
import { activates } from '../../base/activation.ts';
import { afterDispatch } from '../../base/after-dispatch.ts';
import { Field } from '../../base/field.ts';
import { text, toBoolean } from '../../base/checks.ts';
import { define } from '../../controllers/define.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';

/**
 * A slide switch. Its track shows I when it is on and O when it is off. In a form it acts as a checkbox does.
 *
 * @tag dt-switch
 * @slot - The printed label.
 * @csspart track - The slot in which it slides.
 * @csspart thumb - The slider.
 * @csspart label - The printed label.
 * @fires {Event} input - The visitor moved it.
 * @fires {Event} change - Follows `input`.
 */
export class DtSwitch extends Field<boolean> {
  static override styles = [partStyles, controlStyles, switchStyles];

  /**
   * Whether it is on. The attribute is where it starts, and what a form resets it to.
   * @default false
   */
  @property({ type: Boolean })
  get checked(): boolean {
    return this.chosen ?? this.defaultChecked;
  }
  set checked(checked: boolean) {
    this.chosen = toBoolean(checked);
  }

  /**
   * Sent under `name` while it is on.
   * @default 'on'
   */
  @property()
  get value(): string {
    return this.getAttribute('value') ?? 'on';
  }
  set value(value: string) {
    if (value == null) this.removeAttribute('value');
    else if (text(value) !== this.getAttribute('value')) this.setAttribute('value', value);
  }

  /** As on a checkbox, a click clears it. A switch has no third position, so it is neither drawn nor spoken. */
  indeterminate = false;

  constructor() {
    super();
    this.addEventListener('click', this.#onClick, true);
  }

  /** The `checked` attribute, for a framework that sets only properties. */
  @property({ attribute: false })
  get defaultChecked(): boolean {
    return this.hasAttribute('checked');
  }
  set defaultChecked(checked: boolean) {
    this.reflectFlag('checked', Boolean(checked));
  }

  protected get stateNames(): readonly string[] {
    return ['checked'];
  }

  protected get twinType(): string {
    return 'checkbox';
  }

  protected get formValue(): string | null {
    return this.checked ? this.value : null;
  }

  protected override render(): TemplateResult {
    const name = this.accessibleName;
    // prettier-ignore
    return html`<button
        id="control"
        part="track"
        role="switch"
        ?disabled=${this.inactive}
        aria-checked=${this.checked}
        aria-required=${this.required || nothing}
        aria-label=${name ?? nothing}
        aria-labelledby=${name ? nothing : 'label'}
      ><span part="thumb"></span></button>
      <div id="label" part="label"><slot></slot></div>`;
  }

  #onClick(event: MouseEvent): void {
    if (!activates(event, this)) return;
    if (this.inactive) return event.stopImmediatePropagation();
    const { checked, indeterminate } = this;
    Object.assign(this, { checked: !checked, indeterminate: false });
    afterDispatch(event, () => {
      if (event.defaultPrevented) {
        Object.assign(this, { checked, indeterminate });
      } else if (this.isConnected) {
        this.emit('input');
        this.emit('change');
      }
    });
  }
}

define('dt-switch', DtSwitch);

declare global {
  interface HTMLElementTagNameMap {
    'dt-switch': DtSwitch;
  }
}
