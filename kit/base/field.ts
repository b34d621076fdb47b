import { property } from 'lit/decorators.js';
import { afterDispatch } from './after-dispatch.ts';
import { toBoolean } from './checks.ts';
import { defaultButtonOf } from './default-button.ts';
import { FormControl } from './form-control.ts';

/** A control that holds a value, as an `<input>` does. */
export abstract class Field<State> extends FormControl<State> {
  /**
   * The form cannot be sent while it has no value. A knob or a fader always has one.
   * @default false
   */
  @property({ type: Boolean })
  get required(): boolean {
    return this.hasAttribute('required');
  }
  set required(required: boolean | '') {
    this.reflectFlag('required', toBoolean(required));
  }

  constructor() {
    super();
    this.addEventListener('keypress', this.#submitOnEnter, true);
  }

  /** The `type` of its native twin, by which form libraries tell how to read it. Assigning to it does nothing. */
  get type(): string {
    return this.twinType;
  }
  set type(_ignored: string) {}

  /** `checkbox`, `range` or `select-one`. */
  protected abstract get twinType(): string;

  /** A form that is checked straight away needs something to point at. */
  protected override get rendersAtOnce(): boolean {
    return true;
  }

  protected get isEmpty(): boolean {
    return this.formValue === null;
  }

  /** The browser's own words, in the visitor's language. */
  protected override get missingMessage(): string {
    if (!this.isEmpty || !this.required) return '';
    const twin = this.ownerDocument.createElement(this.type === 'checkbox' ? 'input' : 'select');
    twin.setAttribute('type', this.type);
    twin.required = true;
    return twin.validationMessage || 'Required';
  }

  #submitOnEnter(event: KeyboardEvent): void {
    // A link or a field in its label keeps its own keys.
    if (event.key !== 'Enter' || event.target !== this || !this.form) return;
    afterDispatch(event, () => {
      if (event.defaultPrevented) return;
      event.preventDefault();
      defaultButtonOf(this.form)?.click();
    });
  }
}
