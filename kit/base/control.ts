import { property } from 'lit/decorators.js';
import { Part } from './part.ts';
import { toBoolean } from './rules.ts';

/** Someone else's component may slot its children into a dialog. Asking it would cost a search for each child. */
function mayBeInDialog({ parentNode: parent }: Node): boolean {
  if (parent instanceof ShadowRoot) return mayBeInDialog(parent.host);
  if (!(parent instanceof Element)) return false;
  const isComponent = parent.shadowRoot !== null || parent.localName.includes('-');
  return parent.localName === 'dialog' || (isComponent && !(parent instanceof Part)) || mayBeInDialog(parent);
}

/** A part that belongs to a form. Its first element with `id="control"` takes the focus and the role. */
export abstract class Control<State> extends Part {
  /** @internal */
  static formAssociated = true;

  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  protected readonly internals = this.attachInternals();

  /**
   * What the visitor or a script has set it to. Until then, and after a reset, its attribute decides:
   * https://html.spec.whatwg.org/#concept-fe-dirty
   */
  protected chosen: State | null = null;

  /** What the form was last told. Most changes of property leave both as they were. */
  #toldValue: string | null = null;
  #toldState: State | null = null;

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
    this.toggleAttribute('disabled', toBoolean(disabled));
  }

  /** The name that a screen reader gives it. */
  @property() label = '';

  /** The name under which the form submits its value. */
  @property()
  get name(): string {
    return this.getAttribute('name') ?? '';
  }
  set name(name: string) {
    if ((name ?? '') !== this.name) this.setAttribute('name', name ?? '');
  }

  constructor() {
    super();
    // The text of an outside label may have changed since the last render.
    this.addEventListener('focus', () => this.requestUpdate());
  }

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return this.internals.labels;
  }

  /** The name of the property that the visitor changes, and of the attribute that holds its default. */
  protected abstract get stateName(): string;

  /** What the form submits, or null for nothing. */
  protected abstract get formValue(): string | null;

  protected get control(): HTMLElement | undefined {
    return this.shadowRoot?.getElementById('control') ?? undefined;
  }

  /** Disabled, by itself or by a fieldset. */
  protected get inactive(): boolean {
    return this.matches(':disabled');
  }

  /** A label outside the shadow root does not reach the element with the role, so its text is copied. */
  protected get accessibleName(): string | undefined {
    const root = this.getRootNode() as Partial<Document>;
    const named = this.getAttribute('aria-labelledby')
      ?.split(' ')
      .map((id) => root.getElementById?.(id));
    // Looking for labels walks the whole page.
    const labels = named ?? (this.id || this.closest('label') ? [...this.labels] : []);
    const text = labels.map((label) => label?.textContent).join(' ');
    return this.label || this.getAttribute('aria-label') || text.trim() || undefined;
  }

  /**
   * Until it has rendered there is nothing to focus, and a dialog that opens now would pass it by.
   * Elsewhere it waits for a microtask, since many render faster together than each as it is added.
   */
  protected get rendersAtOnce(): boolean {
    return this.autofocus || mayBeInDialog(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.rendersAtOnce) this.performUpdate();
    this.propertyChanged();
    // Its label may be the next thing that is added to the page.
    if (this.id) this.requestUpdate();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === this.stateName) this.requestUpdate(name);
    else super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    // It may have been enabled a moment ago.
    if (this.isConnected) this.performUpdate();
    super.focus(options);
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** @internal */
  formResetCallback(): void {
    this.chosen = null;
    this.requestUpdate(this.stateName);
  }

  /** @internal */
  formStateRestoreCallback(state: string): void {
    this.chosen = JSON.parse(state) as State | null;
    this.requestUpdate(this.stateName);
  }

  protected override propertyChanged(): void {
    const { formValue, chosen } = this;
    if (formValue === this.#toldValue && chosen === this.#toldState) return;
    this.#toldValue = formValue;
    this.#toldState = chosen;
    this.internals.setFormValue(formValue, chosen === null ? null : JSON.stringify(chosen));
  }

  protected override updated(): void {
    // A dialog and a screen reader look for these on the element that takes the focus.
    const { control } = this;
    const isOnEither = (name: string): unknown => this.hasAttribute(name) || control?.hasAttribute(name);
    // Most controls have neither, and copying them is slow enough to show on a page of a thousand.
    if (!control || !['autofocus', 'aria-describedby'].some(isOnEither)) return;
    const { autofocus, ariaDescribedByElements } = this;
    Object.assign(control, { autofocus, ariaDescribedByElements });
  }

  protected emit(type: string): void {
    this.dispatchEvent(new Event(type, { bubbles: true, composed: type !== 'change' }));
  }
}
