import { property } from 'lit/decorators.js';
import { afterDispatch } from './after-dispatch.ts';
import { Control } from './control.ts';
import { defaultButtonOf } from './default-button.ts';

/** A control that holds a value, and so can be valid or not. */
export abstract class Field<State> extends Control<State> {
  /** The form cannot be sent while it has no value. A knob or a fader always has one. */
  @property({ type: Boolean, reflect: true }) required = false;

  private customError = '';

  constructor() {
    super();
    this.addEventListener('keypress', this.#submitOnEnter, true);
  }

  /** Which of the form's rules it breaks. */
  get validity(): ValidityState {
    return this.internals.validity;
  }

  /** Why it is not valid. */
  get validationMessage(): string {
    return this.internals.validationMessage;
  }

  /** Whether the form checks it. */
  get willValidate(): boolean {
    return this.internals.willValidate;
  }

  /** Says whether it is valid, and fires `invalid` if not. */
  checkValidity(): boolean {
    return this.internals.checkValidity();
  }

  /** As `checkValidity`, and also shows the reason. */
  reportValidity(): boolean {
    return this.internals.reportValidity();
  }

  /** Makes it invalid with this message. An empty message makes it valid again. */
  setCustomValidity(message: string): void {
    this.customError = message;
    this.propertyChanged();
  }

  /** A form that is checked straight away needs something to point at. */
  protected override get rendersAtOnce(): boolean {
    return true;
  }

  protected override propertyChanged(): void {
    super.propertyChanged();
    const valueMissing = this.required && this.formValue === null;
    this.internals.setValidity(
      { valueMissing, customError: Boolean(this.customError) },
      this.customError || (valueMissing ? missingMessage() : ''),
      this.control,
    );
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

/** The browser's own words, in the visitor's language. */
function missingMessage(): string {
  const checkbox = Object.assign(document.createElement('input'), { type: 'checkbox', required: true });
  return checkbox.validationMessage;
}
