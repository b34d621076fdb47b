import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../../kit/controllers/define.ts';
import { customProperty, nameFault, tokenFileEnding } from '../../../tokens/pipeline/source.ts';
import { PageElement } from '../../manual/page-element.ts';
import { keepInAddress, settingsFromAddress } from './address.ts';
import { droppedFiles, type Files } from './dropped.ts';
import { candidateList, labForm } from './form.ts';
import './lab.css';
import { preview } from './preview.ts';
import { download, results } from './results.ts';
import { openTokens, setbackOf, tryFinish, type Setback, type Settings, type Trial } from './trial.ts';

class FinishLab extends PageElement {
  @state() settings = settingsFromAddress();
  @state() showsDark = false;
  /** The last finish that worked. It stays on show while a setting is half typed. */
  @state() made: Trial | undefined;
  @state() setback: Setback | undefined;

  constructor() {
    super();
    this.addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    this.addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.#open(droppedFiles(event.dataTransfer));
    });
  }

  protected override firstUpdated(): void {
    void this.#rebuild();
  }

  async #change(changes: Partial<Settings>): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    keepInAddress(this.settings);
    await this.#rebuild();
  }

  async #rebuild(): Promise<void> {
    const { settings } = this;
    const result = await tryFinish({ ...settings, themes: settings.themes.filter((theme) => theme.trim()) });
    if (settings !== this.settings) return;
    this.setback = 'message' in result ? result : undefined;
    if ('message' in result) return;
    this.made = result;
  }

  protected override updated(): void {
    const { style } = this.querySelector<HTMLElement>('.lab-stage') ?? {};
    const shown = this.made?.finishes.at(this.showsDark ? -1 : 0);
    for (const [path, value] of Object.entries(shown?.layer.values ?? {}))
      style?.setProperty(customProperty(path), value);
  }

  async #open(files: Files | Promise<Files>): Promise<void> {
    try {
      const file = await openTokens(await files);
      const ownName = file.path.replace(tokenFileEnding, '');
      const name = file.isFinish && !nameFault(ownName) ? ownName : this.settings.name;
      await this.#change({ file, name, token: '', themes: [] });
    } catch (error) {
      this.setback = setbackOf(error);
    }
  }

  #downloads(): TemplateResult {
    const made = this.setback ? undefined : this.made;
    const button = (label: string, ending: string): TemplateResult =>
      html`<button
        type="button"
        ?disabled=${!made}
        @click=${() => download(made?.finishes ?? [], (name) => name + ending)}
      >
        ${label}
      </button>`;
    return html`<div class="lab-downloads">
      ${button('Download tokens', '.tokens.json')} ${button('Download CSS', '.css')}
    </div>`;
  }

  override render(): TemplateResult {
    const { settings, made, setback } = this;
    const change = (changes: Partial<Settings>): void => void this.#change(changes);
    const lines = setback ? setback.message.split('\n') : (made?.notes ?? []);
    return html`<div class="lab">
        <div class="lab-form">
          ${labForm({ settings, made, change, open: (files) => void this.#open(files), showsDark: this.showsDark, showDark: (shown) => (this.showsDark = shown) })}
          ${this.#downloads()}
          <div role="status" class=${setback ? 'lab-notes lab-setback' : 'lab-notes'}>
            ${lines.map((line) => html`<p>${line}</p>`)}
          </div>
          ${setback ? candidateList(setback, change) : nothing}
        </div>
        <div class="plate lab-stage">${preview(made?.finishes[0].layer.name ?? '')}</div>
      </div>
      ${made && results(made)}`;
  }
}

define('manual-finish-lab', FinishLab);

declare global {
  interface HTMLElementTagNameMap {
    'manual-finish-lab': FinishLab;
  }
}
