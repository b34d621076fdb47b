import { css, html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import '../../../../kit/parts/key/key.ts';
import type { DtPanel } from '../../../../kit/parts/panel/panel.ts';
import '../../../../kit/parts/panel/panel.ts';
import * as token from '../../../../tokens/generated/variables.ts';

export interface Question {
  title: string;
  /** Text or a template, shown above the field. */
  body?: unknown;
  field?: { label: string; value?: string; multiline?: boolean; readonly?: boolean };
  /** Enter in a one-line field chooses the primary action. */
  actions: readonly { id: string; label: string; primary?: boolean }[];
  /** Runs before the dialog closes. Text that it returns is shown, and keeps the dialog and the field as they are. */
  check?(answer: Answer): string | undefined | Promise<string | undefined>;
}

export interface Answer {
  action: string;
  value: string;
}

/** A native modal dialog in the case's finish. Put `render()` in the `extra` slot. */
export class CaseDialog implements ReactiveController {
  readonly #host: ReactiveElement;
  #open: { question: Question; settle(answer: Answer | undefined): void } | undefined;
  #notice = '';

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Resolves with `undefined` if it is dismissed. */
  ask(question: Question): Promise<Answer | undefined> {
    this.close();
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

  hostUpdated(): void {
    // Until the panel and its keys have rendered, the dialog holds nothing that can take focus.
    if (this.#open) void this.#find<DtPanel>('dialog dt-panel')?.updateComplete.then(() => this.#show());
  }

  hostDisconnected(): void {
    this.close();
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#open) return nothing;
    const { title, body, field, actions } = this.#open.question;
    const dismiss = (event: Event): void => {
      // The event comes late, by when the next question may be open in another element.
      const { open, isConnected } = event.target as HTMLDialogElement;
      if (isConnected && !open) this.close();
    };
    return html`<dialog aria-labelledby="dialog-title" @close=${dismiss}>
      <dt-panel>
        <div class="dialog-content">
          <h2 id="dialog-title">${title}</h2>
          ${body === undefined ? nothing : html`<div class="dialog-text">${body}</div>`}
          ${field ? html`<label>${field.label}${this.#renderField(field)}</label>` : nothing}
          <div class="dialog-text" role="alert">${this.#notice}</div>
          <div class="dialog-actions">
            ${actions.map(
              ({ id, label, primary }) =>
                html`<dt-key
                  type="button"
                  shape="pill"
                  variant=${primary ? 'primary' : 'plain'}
                  data-action=${id}
                  @click=${() => this.#choose(id)}
                  >${label}</dt-key
                >`,
            )}
          </div>
        </div>
      </dt-panel>
    </dialog>`;
  }

  #show(): void {
    const dialog = this.#open && this.#host.isConnected ? this.#find<HTMLDialogElement>('dialog') : null;
    if (!dialog || dialog.open) return;
    const field = this.#find<HTMLInputElement>('.dialog-field');
    if (field) field.value = this.#open?.question.field?.value ?? '';
    dialog.showModal();
    (field ?? this.#find<HTMLElement>('dialog [autofocus]'))?.focus();
    field?.select();
  }

  #renderField({ multiline, readonly }: NonNullable<Question['field']>): TemplateResult {
    const submit = (event: KeyboardEvent): void => {
      const primary = this.#open?.question.actions.find((action) => action.primary);
      if (event.key !== 'Enter' || event.isComposing || !primary) return;
      event.preventDefault();
      void this.#choose(primary.id);
    };
    return multiline
      ? html`<textarea class="dialog-field" rows="5" spellcheck="false" ?readonly=${readonly}></textarea>`
      : html`<input
          class="dialog-field"
          autocomplete="off"
          spellcheck="false"
          ?readonly=${readonly}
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

export const dialogStyles = css`
  dialog {
    width: 300px;
    padding: 0;
    border: 0;
    border-radius: ${token.radiusPanel};
    background: none;
    overflow: auto;
    box-shadow: 0 18px 40px var(--_shade);
  }

  dialog::backdrop {
    background: color-mix(in srgb, ${token.colorShadow} 55%, transparent);
  }

  .dialog-content,
  .dialog-content label {
    display: grid;
    gap: 8px;
  }

  .dialog-content h2 {
    margin: 6px 0;
    font: inherit;
    font-size: 16px;
    overflow-wrap: anywhere;
  }

  .dialog-text,
  .dialog-field {
    font: 600 14px/1.3 ${token.fontLabel};
    letter-spacing: 0.02em;
    text-transform: none;
    overflow-wrap: anywhere;
    user-select: text;
    -webkit-user-select: text;
  }

  .dialog-field {
    box-sizing: border-box;
    width: 100%;
    padding: 11px 12px;
    border: 1px solid ${token.colorEdge};
    border-radius: ${token.radiusWindow};
    /* Any smaller, and iOS zooms the page when the field takes focus. */
    font-size: 16px;
    color: ${token.colorLcdInk};
    background: ${token.colorLcd};
    box-shadow: inset 0 2px 4px var(--_shade);
    resize: none;
  }

  .dialog-field:focus-visible {
    outline: 2px solid ${token.colorFocus};
    outline-offset: 2px;
  }

  .dialog-actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 10px;
  }
`;
