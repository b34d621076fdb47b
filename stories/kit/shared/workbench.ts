import type { Args, ArgTypes } from '@storybook/web-components-vite';
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { addons } from 'storybook/preview-api';
import { define } from '../../../kit/controllers/define.ts';
import type { Example } from '../../copy/example.ts';
import type { Control } from '../../facts/controls.ts';
import { visibleAddress } from '../../manual/addresses.ts';
import { exampleCode } from '../../manual/code-listing.ts';
import { plate } from '../../manual/layout.ts';
import { PageElement } from '../../manual/page-element.ts';
import { printSettings, readSettings, settingsEvent } from '../../stage/carried-settings.ts';
import { liveExample, type OnWorked } from '../../stage/live-example.ts';
import type { Globals } from '../../stage/looks.ts';

/** A part, a control for each of its attributes, and the code for whatever is set. */
class Workbench extends PageElement {
  @property({ attribute: false }) example?: (args: Args) => Example;
  @property({ attribute: false }) controls: Partial<ArgTypes> = {};
  @property({ attribute: false }) initial: Args = {};
  @property({ attribute: false }) globals: Globals = {};
  @property({ attribute: false }) tag = '';
  @property({ attribute: false }) pageId = '';
  @state() changed: Args = {};

  override connectedCallback(): void {
    super.connectedCallback();
    this.changed = readSettings(visibleAddress().search, this.pageId, Object.keys(this.controls));
  }

  #change(changes: Args): void {
    const all = Object.entries({ ...this.changed, ...changes });
    this.changed = Object.fromEntries(all.filter(([name, value]) => value !== this.initial[name]));
    addons.getChannel().emit(settingsEvent, printSettings(this.changed));
  }

  #field(name: string, { control, options, table }: Control, current: unknown): TemplateResult {
    const id = `control-${name}`;
    const { type } = control as { type: string };
    const onInput = ({ target }: Event): void => {
      const { value, checked } = target as HTMLInputElement;
      if (type === 'boolean') this.#change({ [name]: checked });
      else this.#change({ [name]: value === '' ? undefined : type === 'number' ? Number(value) : value });
    };
    if (options) {
      return html`<select id=${id} @change=${onInput}>
        ${options.map((option: string) => html`<option .selected=${option === current}>${option}</option>`)}
      </select>`;
    }
    if (type === 'boolean') {
      return html`<input id=${id} type="checkbox" .checked=${current === true} @change=${onInput} />`;
    }
    // Half of a number, such as "1.", must not be tidied under the visitor's hands.
    const isTyping = document.activeElement?.id === id;
    return html`<input
      id=${id}
      type=${type === 'number' ? 'number' : 'text'}
      step=${type === 'number' ? 'any' : nothing}
      .value=${isTyping ? noChange : live(String((current as string | undefined) ?? ''))}
      placeholder=${table?.defaultValue?.summary?.replaceAll("'", '') ?? ''}
      @input=${onInput}
    />`;
  }

  override render(): unknown {
    const args = { ...this.initial, ...this.changed };
    const example = this.example?.(args);
    if (!example) return nothing;
    const onWorked: OnWorked = (tag, changes) => {
      if (tag === this.tag) this.#change(changes);
    };
    return html`<div class="pair">
        ${plate(this.globals, () => liveExample(example, onWorked))}
        <div class="controls" role="group" aria-label="Live controls">
          ${Object.entries(this.controls).map(
            ([name, control = {}]) =>
              html`<div>
                <label for="control-${name}">${name}</label>${this.#field(name, control, args[name])}
              </div>`,
          )}
        </div>
      </div>
      ${exampleCode(example, this.globals)}`;
  }
}

define('manual-workbench', Workbench);

declare global {
  interface HTMLElementTagNameMap {
    'manual-workbench': Workbench;
  }
}
