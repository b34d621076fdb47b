import { property } from 'lit/decorators.js';
import { Control } from './control.ts';

/** A control that holds a value, and so can be valid or not. */
export abstract class Field extends Control {
  /** The form cannot be sent while it has no value. A knob or a fader always has one. */
  @property({ type: Boolean, reflect: true }) required = false;

  private customError = '';

  constructor() {
    super();
    // The text of an outside label may have changed since the last render.
    this.addEventListener('focus', () => this.requestUpdate());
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

  /** What the form submits, or null for nothing. */
  protected abstract get formValue(): string | null;

  protected override propertyChanged(): void {
    const value = this.formValue;
    const valueMissing = this.required && value === null;
    this.internals.setFormValue(value);
    this.internals.setValidity(
      { valueMissing, customError: Boolean(this.customError) },
      this.customError || (valueMissing ? missingMessage() : ''),
      this.shadowRoot?.getElementById('control') ?? undefined,
    );
  }

  protected override firstUpdated(): void {
    this.propertyChanged();
  }
}

/** The browser's own words, in the visitor's language. */
function missingMessage(): string {
  const checkbox = Object.assign(document.createElement('input'), { type: 'checkbox', required: true });
  return checkbox.validationMessage;
}
