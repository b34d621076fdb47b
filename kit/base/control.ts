import { property } from 'lit/decorators.js';
import { Part } from './part.ts';

/** A part that belongs to a form. Its first element with `id="control"` takes the focus and the role. */
export abstract class Control extends Part {
  /** @internal */
  static formAssociated = true;

  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  protected readonly internals = this.attachInternals();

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
    this.toggleAttribute('disabled', disabled === '' || Boolean(disabled));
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

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return this.internals.labels;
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

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  protected emit(type: string): void {
    this.dispatchEvent(new Event(type, { bubbles: true, composed: type !== 'change' }));
  }
}
