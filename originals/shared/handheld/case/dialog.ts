import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { windowOf } from '../../../../kit/base/window-of.ts';
import type { DtKey } from '../../../../kit/parts/key/key.ts';
import '../../../../kit/parts/key/key.ts';
import { dialogStyles } from './dialog.styles.ts';

export interface Question {
  title: string;
  /** Text or a template, shown above the field. */
  body?: unknown;
  field?: { label: string; value?: string; multiline?: boolean; readonly?: boolean; maxLength?: number };
  /** Keys in rows, each of which answers with its `id` as the action. A `legend` is printed in place of the label. */
  choices?: readonly { id: string; label: string; legend?: unknown; selected?: boolean }[];
  /** Enter in a one-line field chooses the primary action. */
  actions: readonly { id: string; label: string; primary?: boolean }[];
  /** Runs before the dialog closes. Text that it returns is shown, and keeps the dialog and the field as they are. */
  check?(answer: Answer): string | undefined | Promise<string | undefined>;
}

export interface Answer {
  action: string;
  value: string;
}

type DialogKey = NonNullable<Question['choices']>[number] & { primary?: boolean; shape?: DtKey['shape'] };

/** How far each button of a gamepad's D-pad moves the focus. */
const focusSteps: Partial<Record<number, number>> = { 12: -1, 13: 1, 14: -1, 15: 1 };
const [confirmButton, cancelButton] = [0, 1];

/** A native modal dialog in the case's finish. */
export class CaseDialog implements ReactiveController {
  readonly #host: ReactiveElement;
  #open: { question: Question; settle(answer: Answer | undefined): void } | undefined;
  #notice = '';
  #sheet: CSSStyleSheet | undefined;
  #wasPressedInside = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** Resolves with `undefined` if it is dismissed. */
  ask(question: Question): Promise<Answer | undefined> {
    this.close();
    this.#wasPressedInside = false;
    this.#host.requestUpdate();
    return new Promise((settle) => (this.#open = { question, settle }));
  }

  close(answer?: Answer): void {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    this.#notice = '';
    this.#find<HTMLDialogElement>('dialog')?.close();
    if (this.#host.isConnected) this.#host.focus({ preventScroll: true });
    this.#host.requestUpdate();
    open.settle(answer);
  }

  pressButton(button: number): void {
    if (button === cancelButton) return this.close();
    const keys = Array.from(this.#host.renderRoot.querySelectorAll<DtKey>('dialog dt-key'));
    const at = keys.findIndex((key) => key.matches(':focus-within'));
    const step = focusSteps[button];
    if (step) keys.at((at + step) % keys.length)?.focus({ focusVisible: true } as FocusOptions);
    if (button === confirmButton)
      (keys[at] ?? keys.findLast(({ variant }) => variant === 'primary'))?.click();
  }

  /** A finger's `mousedown` and `click` come after it lifts, and go to whatever is under it by then. */
  readonly #ignoreOpeningTap = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (event.type === 'pointerdown') this.#wasPressedInside = true;
      if (this.#wasPressedInside || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  hostUpdated(): void {
    // Until its keys have rendered, the dialog holds nothing that can take focus.
    if (this.#open)
      void Promise.resolve(this.#find<DtKey>('dialog dt-key')?.updateComplete).then(() => this.#show());
  }

  hostDisconnected(): void {
    this.close();
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#open) return nothing;
    const { title, body, field, choices, actions } = this.#open.question;
    const dismiss = (event: Event): void => {
      // The event comes late, by when the next question may be open in another element.
      const { open, isConnected } = event.target as HTMLDialogElement;
      if (isConnected && !open) this.close();
    };
    return html`<div class="dialog-layer">
      <dialog
        class="dt-surface"
        aria-labelledby="dialog-title"
        @close=${dismiss}
        @pointerdown=${this.#ignoreOpeningTap}
        @mousedown=${this.#ignoreOpeningTap}
        @click=${this.#ignoreOpeningTap}
      >
        <h2 id="dialog-title">${title}</h2>
        ${body === undefined ? nothing : html`<p>${body}</p>`}
        ${choices ? html`<div class="dialog-choices">${choices.map(this.#renderKey)}</div>` : nothing}
        ${field ? html`<label>${field.label}${this.#renderField(field)}</label>` : nothing}
        <p role="alert" .textContent=${this.#notice}></p>
        <div class="dialog-actions">
          ${actions.map((action) => this.#renderKey({ ...action, shape: 'pill' }))}
        </div>
      </dialog>
    </div>`;
  }

  #show(): void {
    const dialog = this.#open && this.#host.isConnected ? this.#find<HTMLDialogElement>('dialog') : null;
    if (!dialog || dialog.open) return;
    const field = this.#find<HTMLInputElement>('.dialog-field');
    if (field) field.value = this.#open?.question.field?.value ?? '';
    this.#adoptStyles();
    dialog.showModal();
    (field ?? this.#find<HTMLElement>('dialog [autofocus]'))?.focus();
    field?.select();
    field?.scroll(0, 0);
  }

  /** Checked at each showing, since a move to another document replaces the root's sheets. */
  #adoptStyles(): void {
    const root = this.#host.renderRoot as ShadowRoot;
    if (this.#sheet && root.adoptedStyleSheets.includes(this.#sheet)) return;
    this.#sheet = new (windowOf(this.#host).CSSStyleSheet)();
    this.#sheet.replaceSync(dialogStyles.cssText);
    root.adoptedStyleSheets = [this.#sheet, ...root.adoptedStyleSheets];
  }

  readonly #renderKey = ({
    id,
    label,
    legend,
    selected,
    primary,
    shape = 'square',
  }: DialogKey): TemplateResult =>
    html`<dt-key
      data-action=${id}
      shape=${shape}
      ?autofocus=${selected}
      variant=${selected || primary ? 'primary' : 'plain'}
      label=${legend === undefined ? nothing : label}
      @click=${() => this.#choose(id)}
      >${legend ?? label}</dt-key
    >`;

  #renderField({ multiline, readonly, maxLength }: NonNullable<Question['field']>): TemplateResult {
    const submit = (event: KeyboardEvent): void => {
      const primary = this.#open?.question.actions.find((action) => action.primary);
      if (event.key !== 'Enter' || event.isComposing || !primary) return;
      event.preventDefault();
      void this.#choose(primary.id);
    };
    return multiline
      ? html`<textarea
          class="dialog-field"
          rows="5"
          spellcheck="false"
          ?readonly=${readonly}
          maxlength=${maxLength ?? nothing}
        ></textarea>`
      : html`<input
          class="dialog-field"
          autocomplete="off"
          spellcheck="false"
          ?readonly=${readonly}
          maxlength=${maxLength ?? nothing}
          @keydown=${submit}
        />`;
  }

  async #choose(action: string): Promise<void> {
    const open = this.#open;
    const answer = { action, value: this.#find<HTMLInputElement>('.dialog-field')?.value ?? '' };
    const notice = await open?.question.check?.(answer);
    if (open !== this.#open) return;
    if (notice === undefined) return this.close(answer);
    this.#notice = notice;
    this.#host.requestUpdate();
  }

  #find<Found extends Element>(selector: string): Found | null {
    return this.#host.renderRoot.querySelector<Found>(selector);
  }
}
