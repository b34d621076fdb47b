import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { afterDispatch } from '../../base/after-dispatch.ts';
import { Field } from '../../base/field.ts';
import { toBoolean } from '../../base/rules.ts';
import { define } from '../../controllers/define.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { switchStyles } from './switch.styles.ts';

/** As in a `<label>`, a click on one of these is not meant for the switch. */
const interactive = 'a[href], button, input, select, textarea, dt-key';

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

  /** Sent under `name` while it is on. */
  @property() value = 'on';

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
    this.toggleAttribute('checked', Boolean(checked));
  }

  protected get stateName(): string {
    return 'checked';
  }

  protected get formValue(): string | null {
    return this.checked ? (this.value ?? 'on') : null;
  }

  protected override render(): TemplateResult {
    const name = this.accessibleName;
    return html`<button
        id="control"
        part="track"
        role="switch"
        ?disabled=${this.inactive}
        aria-checked=${this.checked}
        aria-required=${this.required || nothing}
        aria-label=${name ?? nothing}
        aria-labelledby=${name ? nothing : 'label'}
      >
        <span part="thumb"></span>
      </button>
      <div id="label" part="label"><slot></slot></div>`;
  }

  #onClick(event: MouseEvent): void {
    if (this.inactive) return event.stopImmediatePropagation();
    const inner = (event.target as Element).closest(interactive);
    if (inner && this.contains(inner)) return;
    const before = this.checked;
    this.checked = !before;
    afterDispatch(event, () => {
      if (event.defaultPrevented) {
        this.checked = before;
        return;
      }
      this.emit('input');
      this.emit('change');
    });
  }
}

define('dt-switch', DtSwitch);

declare global {
  interface HTMLElementTagNameMap {
    'dt-switch': DtSwitch;
  }
}
