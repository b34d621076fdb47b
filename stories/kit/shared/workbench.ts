import type { Args, ArgTypes } from '@storybook/web-components-vite';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../../kit/controllers/define.ts';
import type { Example } from '../../copy/example.ts';
import type { Control } from '../../facts/controls.ts';
import { exampleCode } from '../../manual/code-listing.ts';
import { plate } from '../../manual/layout.ts';
import { PageElement } from '../../manual/page-element.ts';
import { liveExample } from '../../stage/live-example.ts';
import type { Globals } from '../../stage/looks.ts';

/** A part, a control for each of its attributes, and the code for whatever is set. */
class Workbench extends PageElement {
  @property({ attribute: false }) example?: (args: Args) => Example;
  @property({ attribute: false }) controls: Partial<ArgTypes> = {};
  @property({ attribute: false }) initial: Args = {};
  @property({ attribute: false }) globals: Globals = {};
  @state() changed: Args = {};

  #field(name: string, { control, options, table }: Control): TemplateResult {
    const id = `control-${name}`;
    const initial: unknown = this.initial[name];
    const { type } = control as { type: string };
    const set = (value: unknown): void => {
      this.changed = { ...this.changed, [name]: value === '' ? undefined : value };
    };
    const onInput = ({ target }: Event): void => {
      const { value, checked } = target as HTMLInputElement;
      if (type === 'boolean') set(checked);
      else set(type === 'number' && value !== '' ? Number(value) : value);
    };
    if (options) {
      return html`<select id=${id} @change=${onInput}>
        ${options.map((option: string) => html`<option ?selected=${option === initial}>${option}</option>`)}
      </select>`;
    }
    if (type === 'boolean') {
      return html`<input id=${id} type="checkbox" ?checked=${initial === true} @change=${onInput} />`;
    }
    return html`<input
      id=${id}
      type=${type === 'number' ? 'number' : 'text'}
      step=${type === 'number' ? 'any' : nothing}
      value=${(initial as string | undefined) ?? ''}
      placeholder=${table?.defaultValue?.summary?.replaceAll("'", '') ?? ''}
      @input=${onInput}
    />`;
  }

  override render(): unknown {
    const example = this.example?.({ ...this.initial, ...this.changed });
    if (!example) return nothing;
    return html`<div class="pair">
        ${plate(this.globals, () => liveExample(example))}
        <div class="controls" role="group" aria-label="Live controls">
          ${Object.entries(this.controls).map(
            ([name, control = {}]) =>
              html`<div><label for="control-${name}">${name}</label>${this.#field(name, control)}</div>`,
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
