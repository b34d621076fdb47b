import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import facts from 'virtual:detent/facts';
import { define } from '../../kit/controllers/define.ts';
import { copyNoticeMilliseconds, copyText } from '../copy/clipboard.ts';
import type { Example } from '../copy/example.ts';
import { installLine, packageManagers, type PackageManager } from '../copy/install.ts';
import { writePrompt } from '../copy/prompt.ts';
import { writeSnippets } from '../copy/snippets.ts';
import type { Globals } from '../stage/looks.ts';
import { settingFor, site } from '../stage/story-example.ts';
import { highlighted } from './markdown.ts';
import { PageElement } from './page-element.ts';

export interface Listing {
  label: string;
  language: string;
  code: string;
}

/** Code with a copy button, and a choice between versions if there are several. */
class CodeListing extends PageElement {
  @property({ attribute: false }) listings: Listing[] = [];
  @state() chosen = '';
  @state() notice = '';

  async #copy(code: string): Promise<void> {
    this.notice = (await copyText(code)) ? 'Copied' : 'Copy refused';
    setTimeout(() => (this.notice = ''), copyNoticeMilliseconds);
  }

  #choices(shown: Listing): TemplateResult {
    return html`<div class="choices" role="group" aria-label="Version">
      ${this.listings.map(
        ({ label }) =>
          html`<button
            type="button"
            aria-pressed=${label === shown.label}
            @click=${() => (this.chosen = label)}
          >
            ${label}
          </button>`,
      )}
    </div>`;
  }

  override render(): unknown {
    const shown = this.listings.find(({ label }) => label === this.chosen) ?? this.listings[0];
    if (!shown) return nothing;
    const { code, language } = shown;
    return html`${this.listings.length > 1 ? this.#choices(shown) : nothing}
      <button type="button" class="copy" aria-live="polite" @click=${() => this.#copy(code)}>
        ${this.notice || 'Copy'}
      </button>
      <pre
        class="listing"
        tabindex="0"
        data-language=${language}
      ><code>${highlighted(code, language)}</code></pre>`;
  }
}

define('manual-code', CodeListing);

declare global {
  interface HTMLElementTagNameMap {
    'manual-code': CodeListing;
  }
}

export function command(code: string): TemplateResult {
  return html`<manual-code
    class="command"
    .listings=${[{ label: '', language: 'text', code }]}
  ></manual-code>`;
}

/** The install line, for each package manager. */
export function installCommand(): TemplateResult {
  const listings = (Object.keys(packageManagers) as PackageManager[]).map((manager) => ({
    label: manager,
    language: 'text',
    code: installLine(site, facts.version, manager),
  }));
  return html`<manual-code .listings=${listings}></manual-code>`;
}

/** What the Code and Prompt panels give, for a docs page. */
export function exampleCode(example: Example, globals: Globals): TemplateResult {
  const setting = settingFor(globals);
  const prompt = { label: 'Prompt', language: 'text', code: writePrompt(example, setting) };
  return html`<manual-code .listings=${[...writeSnippets(example, setting), prompt]}></manual-code>`;
}
