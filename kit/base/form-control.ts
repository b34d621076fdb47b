import { property } from 'lit/decorators.js';
import { text, toBoolean } from './checks.ts';
import { formInternalsOf, type FormInternals } from './internals.ts';
import { elementsNamedBy, findLabelText } from './labels.ts';
import { Part } from './part.ts';

/** Someone else's component may slot its children into a dialog. Asking it would cost a search for each child. */
function mayBeInDialog(element: Element): boolean {
  const root = element.parentNode as ShadowRoot | Document;
  const parent = element.parentElement ?? (root !== element.ownerDocument && (root as ShadowRoot).host);
  if (!parent) return false;
  const isComponent = parent.shadowRoot !== null || parent.localName.includes('-');
  return parent.localName === 'dialog' || (isComponent && !(parent instanceof Part)) || mayBeInDialog(parent);
}

/** These mean nothing on the host, which has no role, so they are copied to the element that has. */
const forwarded = ['autofocus', 'aria-invalid', 'aria-expanded', 'aria-haspopup', 'aria-keyshortcuts'];

/** An id means nothing in another tree, so these are passed on as elements. */
const references = {
  'aria-describedby': 'ariaDescribedByElements',
  'aria-controls': 'ariaControlsElements',
} as const;

/** A part that belongs to a form. Its element with `id="control"` takes the focus and the role. */
export abstract class FormControl<State> extends Part {
  /** @internal */
  static formAssociated = true;

  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** @internal */
  protected static override watchedAttributes = [
    'id',
    'aria-label',
    'aria-labelledby',
    ...forwarded,
    ...Object.keys(references),
  ];

  readonly #internals = formInternalsOf(this);

  /**
   * What the visitor or a script has set it to. Until then, and after a reset, its attribute decides:
   * https://html.spec.whatwg.org/#concept-fe-dirty
   */
  protected chosen: State | null = null;

  /** Until it has a form or a page there is nobody to tell, and a subclass may be half constructed. */
  #isPlaced = false;
  /** What the form was last told. Most changes of property leave these as they were. */
  #toldValue: string | FormData | null = null;
  #toldState: State | null = null;
  #toldMessage = '';
  #customError = '';
  #labelText = '';
  /** Most controls have nothing to forward, and looking is slow enough to show on a page of a thousand. */
  #forwards = false;

  /**
   * Ignores input and stays out of the form's data.
   * @default false
   */
  @property({ type: Boolean })
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }
  set disabled(disabled: boolean | '') {
    // The form reads this attribute and `name`, so neither can wait for a render.
    this.reflectFlag('disabled', toBoolean(disabled));
  }

  /** The name that a screen reader gives it. */
  @property() label = '';

  /** The name under which the form submits its value. */
  @property()
  get name(): string {
    return this.getAttribute('name') ?? '';
  }
  set name(name: string) {
    if (text(name) !== this.name) this.setAttribute('name', text(name));
  }

  constructor() {
    super();
    this.addEventListener('focus', this.#onFocus);
  }

  /** @internal A focus trap looks for this, and cannot see the tab stop inside. */
  override get tabIndex(): number {
    return this.hasAttribute('tabindex') ? super.tabIndex : 0;
  }
  /** @internal */
  override set tabIndex(index: number) {
    super.tabIndex = index;
  }

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return this.#internals.labels;
  }

  /** Which of the form's rules it breaks. */
  get validity(): ValidityState {
    return this.#upToDate().validity;
  }

  /** Why it is not valid. */
  get validationMessage(): string {
    return this.willValidate ? this.#upToDate().validationMessage : '';
  }

  /** Whether the form checks it. */
  get willValidate(): boolean {
    return this.validates && this.#internals.willValidate;
  }

  /** Says whether it is valid, and fires `invalid` if not. */
  checkValidity(): boolean {
    return this.#upToDate().checkValidity();
  }

  /** As `checkValidity`, and also shows the reason. */
  reportValidity(): boolean {
    return this.#upToDate().reportValidity();
  }

  /** Makes it invalid with this message. An empty message makes it valid again. */
  setCustomValidity(message: string): void {
    this.#customError = message;
    this.#upToDate();
  }

  /** The properties that the visitor changes. The attributes of the same names hold their defaults. */
  protected abstract get stateNames(): readonly string[];

  /** What the form submits, or null for nothing. */
  protected abstract get formValue(): string | FormData | null;

  /** Whether it is of a kind that a form checks. */
  protected get validates(): boolean {
    return true;
  }

  /** What to say because it needs a value and has none, or else nothing. */
  protected get missingMessage(): string {
    return '';
  }

  protected get control(): HTMLElement | undefined {
    return (this.hasUpdated && this.shadowRoot?.getElementById('control')) || undefined;
  }

  /** Disabled, by itself or by a fieldset. A server's elements have no `matches`. */
  protected get inactive(): boolean {
    return this.disabled || Boolean(this.matches?.(':disabled'));
  }

  protected get accessibleName(): string | undefined {
    const ids = this.getAttribute('aria-labelledby');
    const named = ids && elementsNamedBy(this, ids).map(({ textContent }) => textContent);
    const outside = (named && named.join(' ').trim()) || this.#labelText;
    return this.label || this.getAttribute('aria-label') || outside || undefined;
  }

  /**
   * Until it has rendered there is nothing to focus, and a dialog that opens now would pass it by.
   * Elsewhere it waits for a microtask, since many render faster together than each as it is added.
   */
  protected get rendersAtOnce(): boolean {
    return this.autofocus || mayBeInDialog(this);
  }

  override connectedCallback(): void {
    this.#findLabels();
    super.connectedCallback();
    if (this.#forwards) this.requestUpdate();
    if (this.rendersAtOnce) this.performUpdate();
    this.#upToDate();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (this.stateNames.includes(name)) return this.requestUpdate(name);
    if (name === 'id' && this.hasUpdated) this.#findLabels();
    this.#forwards ||= forwarded.includes(name) || name in references;
    super.attributeChangedCallback(name, old, value);
    // A property that only reads its attribute shows Lit no change.
    this.requestUpdate();
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    // It may have been enabled a moment ago.
    if (this.isConnected) this.performUpdate();
    // Left to itself, the browser would pick the first of a selector's options or a pad's axes.
    if (this.control) this.control.focus(options);
    else super.focus(options);
  }

  /** @internal */
  formAssociatedCallback(): void {
    this.#upToDate();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** @internal */
  formResetCallback(): void {
    this.formStateRestoreCallback('null');
  }

  /** @internal */
  formStateRestoreCallback(state: string): void {
    this.chosen = JSON.parse(state) as State | null;
    for (const name of this.stateNames) this.requestUpdate(name);
  }

  protected override propertyChanged(_name?: string): void {
    if (this.#isPlaced) this.#upToDate();
  }

  protected override updated(): void {
    const control = this.#forwards && this.control;
    if (!control) return;
    for (const name of forwarded) {
      const value = this.getAttribute(name);
      if (value === null) control.removeAttribute(name);
      else control.setAttribute(name, value);
    }
    for (const [name, elements] of Object.entries(references)) {
      const ids = this.getAttribute(name);
      control[elements] = ids ? elementsNamedBy(this, ids) : null;
    }
  }

  /** happy-dom reports an attribute that is toggled to what it already is, which would never end. */
  protected reflectFlag(name: string, present: boolean): void {
    if (present !== this.hasAttribute(name)) this.toggleAttribute(name, present);
  }

  protected emit(type: string): void {
    this.dispatchEvent(new Event(type, { bubbles: true, composed: type !== 'change' }));
  }

  /** An outside label or description may have changed since the last render. */
  #onFocus(): void {
    this.#findLabels();
    this.requestUpdate();
  }

  #findLabels(): void {
    findLabelText(this, (labelText) => {
      if (labelText === this.#labelText || !this.isConnected) return;
      this.#labelText = labelText;
      this.requestUpdate();
      this.performUpdate();
    });
  }

  /** Tells the form its value and validity. */
  #upToDate(): FormInternals {
    this.#isPlaced = true;
    const { formValue, chosen, missingMessage } = this;
    if (formValue !== this.#toldValue || chosen !== this.#toldState) {
      this.#toldValue = formValue;
      this.#toldState = chosen;
      this.#internals.setFormValue(formValue, chosen === null ? null : JSON.stringify(chosen));
    }
    const customError = this.validates ? this.#customError : '';
    const message = customError || missingMessage;
    if (message || this.#toldMessage) {
      this.#toldMessage = message;
      const flags = { valueMissing: Boolean(missingMessage), customError: Boolean(customError) };
      this.#internals.setValidity(flags, message, this.control);
    }
    return this.#internals;
  }
}
