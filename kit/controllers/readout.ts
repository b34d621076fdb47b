import { html, type TemplateResult } from 'lit';

export interface ReadoutOptions {
  /** The value as it is printed. */
  text(): string;
  name(): string;
  /** The visitor typed this, and then pressed Enter or left. */
  onEnter(typed: string): void;
  disabled(): boolean;
}

/** A printed value that turns into a text field when it is clicked, or when a figure is typed. */
export class Readout {
  readonly #host: HTMLElement;
  readonly #options: ReadoutOptions;
  #entry: HTMLInputElement | undefined;

  constructor(host: HTMLElement, options: ReadoutOptions) {
    this.#host = host;
    this.#options = options;
  }

  get editing(): boolean {
    return this.#entry !== undefined;
  }

  get #figure(): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.getElementById('figure');
  }

  /** In a browser `show` writes the text, since a new value brings no render. The control speaks it already. */
  render(onServer: boolean): TemplateResult {
    if (onServer) return html`<div part="readout" aria-hidden="true">${this.#options.text()}</div>`;
    // prettier-ignore
    return html`<div part="readout" translate="no" @click=${this.#onClick}><span id="figure" aria-hidden="true"></span></div>`;
  }

  show(text: string): void {
    const figure = this.#figure;
    if (figure && figure.textContent !== text) figure.textContent = text;
  }

  /** Opens the field with what has been typed so far, or else with the value selected. */
  edit(typed?: string): void {
    const figure = this.#figure;
    if (!figure || this.#entry || this.#options.disabled()) return;
    const entry = (this.#entry = Object.assign(figure.ownerDocument.createElement('input'), {
      value: typed ?? this.#options.text(),
      ariaLabel: this.#options.name(),
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
      enterKeyHint: 'done',
    }));
    // The page hears of a change of value, and not of each letter.
    entry.addEventListener('input', (event) => event.stopPropagation());
    entry.addEventListener('keydown', this.#onKeyDown);
    entry.addEventListener('blur', () => this.close(true));
    figure.before(entry);
    entry.focus();
    if (typed === undefined) entry.select();
  }

  close(keep: boolean): void {
    const entry = this.#entry;
    if (!entry) return;
    this.#entry = undefined;
    if (entry.matches(':focus')) this.#host.shadowRoot?.getElementById('control')?.focus();
    entry.remove();
    // The text may be rounded, so leaving it as it was must not round the value.
    if (keep && entry.value !== this.#options.text()) this.#options.onEnter(entry.value);
  }

  readonly #onClick = (event: Event): void => {
    // A label round the control would take the focus back.
    event.preventDefault();
    this.edit();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    // Neither may go on to submit a form or close a dialog.
    event.preventDefault();
    event.stopPropagation();
    this.close(event.key === 'Enter');
  };
}
