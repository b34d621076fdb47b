import { html, isServer, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { text, whole } from '../../base/checks.ts';
import { isPlainKey } from '../../base/keyboard.ts';
import { Part } from '../../base/part.ts';
import { ChildWatcher } from '../../controllers/child-watcher.ts';
import { define } from '../../controllers/define.ts';
import { liveText } from '../../directives/live-text.ts';
import { choiceAfterKey } from '../../model/choice.ts';
import type { Fault } from '../../model/fault.ts';
import { bankStyles } from '../../styles/bank.styles.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { drawKeys } from './tabs.server.ts';
import { mostTabs, tabsStyles } from './tabs.styles.ts';

/**
 * Keys that switch between its children, each named by `data-tab`. It follows the ARIA tabs pattern,
 * and changes nothing on the children themselves.
 *
 * @tag dt-tabs
 * @slot - Up to 12 elements with `data-tab`. A child without it is always shown.
 * @csspart tabs - The row of keys.
 * @csspart tab - Each key.
 * @csspart selected - The key that is down.
 * @csspart panel - What holds the child on show.
 * @fires {Event} input - The visitor chose another tab.
 * @fires {Event} change - Follows `input`.
 */
export class DtTabs extends Part {
  static override styles = [partStyles, controlStyles, bankStyles, tabsStyles];

  protected static override checks = { selected: whole(0, 0, mostTabs - 1), label: text };

  /** The place of the child on show, from 0. Past the last child, the last is shown. */
  @property({ type: Number }) selected = 0;

  /** The name that a screen reader gives the row of keys. */
  @property() label = '';

  constructor() {
    super();
    new ChildWatcher(this, { attributeFilter: ['data-tab'] }, () => this.requestUpdate());
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.renderRoot?.querySelector<HTMLElement>('.chosen')?.focus(options);
  }

  /** A server's elements have no children. */
  get #names(): string[] {
    return [...(this.children ?? [])].flatMap((child) => child.getAttribute('data-tab') ?? []);
  }

  get #shown(): number {
    const count = this.#names.length;
    return count > 0 ? Math.min(this.selected, count - 1) : this.selected;
  }

  protected override faults(): readonly Fault[] {
    const count = this.#names.length;
    return count > mostTabs ? [['tabs', count, mostTabs]] : [];
  }

  protected override render(): TemplateResult {
    const shown = this.#shown;
    const names = this.#names.slice(0, mostTabs);
    const name = this.label || this.getAttribute('aria-label');
    return html`<div
        part="tabs"
        class="bank"
        role="tablist"
        aria-label=${name || nothing}
        @keydown=${this.#onKeyDown}
      >
        ${
          isServer && !this.ownerDocument
            ? drawKeys(shown)
            : names.map(
                (legend, index) =>
                  html`<button
                    id="tab-${index}"
                    part=${index === shown ? 'tab selected' : 'tab'}
                    class=${index === shown ? 'chosen' : ''}
                    role="tab"
                    tabindex=${index === shown ? 0 : -1}
                    aria-selected=${index === shown}
                    aria-controls="panel"
                    @click=${() => this.#choose(index)}
                  >
                    <span>${liveText(legend)}</span>
                  </button>`,
              )
        }
      </div>
      <div
        id="panel"
        part="panel"
        role="tabpanel"
        tabindex="0"
        aria-labelledby=${names.length > 0 ? `tab-${shown}` : nothing}
      >
        <slot data-shown=${shown}></slot>
      </div>`;
  }

  #choose(index: number): void {
    if (index === this.#shown) return;
    this.selected = index;
    if (this.shadowRoot?.activeElement) this.focus();
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  #onKeyDown(event: KeyboardEvent): void {
    // Up and Down scroll the page, as the pattern asks of tabs in a row.
    if (!isPlainKey(event) || /Up|Down/.test(event.key)) return;
    const open = [...this.#names.slice(0, mostTabs).keys()];
    const index = choiceAfterKey(open, this.#shown, event.key, getComputedStyle(this).direction === 'rtl');
    if (index === undefined) return;
    event.preventDefault();
    this.#choose(index);
  }
}

define('dt-tabs', DtTabs);

declare global {
  interface HTMLElementTagNameMap {
    'dt-tabs': DtTabs;
  }
}
