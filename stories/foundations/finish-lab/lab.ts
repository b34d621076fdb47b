import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../../kit/controllers/define.ts';
import { formatRatio, measureContrast } from '../../../tokens/pipeline/contrast.ts';
import { customProperty, nameFault, tokenFileEnding } from '../../../tokens/pipeline/source.ts';
import { command } from '../../manual/code-listing.ts';
import { prose, section, table } from '../../manual/layout.ts';
import { PageElement } from '../../manual/page-element.ts';
import { candidateList, labForm, swatch } from './form.ts';
import './lab.css';
import { preview } from './preview.ts';
import { openFile, setbackOf, tryFinish, type Made, type Setback, type Settings } from './trial.ts';

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers start reading the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

function contrastTable({ layer: { values } }: Made): TemplateResult {
  const sample = (path: string): TemplateResult =>
    html`<span class="lab-sample">${swatch(values[path])}${path.replace('color.', '')}</span>`;
  const rows = measureContrast(values).map(({ purpose, figures, ground, ratio, minimum }) => [
    figures.map(sample),
    sample(ground),
    purpose,
    formatRatio(ratio),
    `${minimum}:1`,
  ]);
  return table(['Figure', 'Ground', 'Purpose', 'Ratio', 'Needs'], rows, 'lab-contrast');
}

class FinishLab extends PageElement {
  @state() settings: Settings = {
    name: 'acme',
    color: '#0a7d6c',
    material: 'enamel',
    accent: '',
    token: '',
    themes: [],
  };
  /** The last finish that worked. It stays on show while a setting is half typed. */
  @state() made: Made | undefined;
  @state() setback: Setback | undefined;

  constructor() {
    super();
    this.addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    this.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.#open(file);
    });
  }

  protected override firstUpdated(): void {
    void this.#rebuild();
  }

  async #change(changes: Partial<Settings>): Promise<void> {
    this.settings = { ...this.settings, ...changes };
    await this.#rebuild();
  }

  async #rebuild(): Promise<void> {
    const { settings } = this;
    const result = await tryFinish({ ...settings, themes: settings.themes.filter((theme) => theme.trim()) });
    if (settings !== this.settings) return;
    this.setback = 'message' in result ? result : undefined;
    if ('message' in result) return;
    this.made = result;
    const { style } = this.querySelector<HTMLElement>('.lab-stage') ?? {};
    for (const [path, value] of Object.entries(result.layer.values))
      style?.setProperty(customProperty(path), value);
  }

  async #open(picked: File | undefined): Promise<void> {
    if (!picked) return;
    try {
      const file = await openFile(picked);
      const ownName = file.name.replace(tokenFileEnding, '');
      const name = file.isFinish && !nameFault(ownName) ? ownName : this.settings.name;
      await this.#change({ file, name, token: '', themes: [] });
    } catch (error) {
      this.setback = setbackOf(error);
    }
  }

  #downloads(): TemplateResult {
    const made = this.setback ? undefined : this.made;
    const button = (label: string, ending: string, type: string, text = ''): TemplateResult =>
      html`<button
        type="button"
        ?disabled=${!made}
        @click=${() => download(`${made?.layer.name}${ending}`, type, text)}
      >
        ${label}
      </button>`;
    return html`<div class="lab-downloads">
      ${button('Download tokens', '.tokens.json', 'application/json', made?.tokens)}
      ${button('Download CSS', '.css', 'text/css', made?.css)}
    </div>`;
  }

  override render(): TemplateResult {
    const { settings, made, setback } = this;
    const change = (changes: Partial<Settings>): void => void this.#change(changes);
    const lines = setback ? setback.message.split('\n') : (made?.notes ?? []);
    return html`<div class="lab">
        <div class="lab-form">
          ${labForm({ settings, made, change, open: (file) => void this.#open(file) })} ${this.#downloads()}
          <div role="status" class=${setback ? 'lab-notes lab-setback' : 'lab-notes'}>
            ${lines.map((line) => html`<p>${line}</p>`)}
          </div>
          ${setback ? candidateList(setback, change) : nothing}
        </div>
        <div class="plate lab-stage">${preview(made?.layer.name ?? '')}</div>
      </div>
      ${
        made && [
          section('Contrast', prose('A finish builds only if every pair passes.'), contrastTable(made)),
          section(
            'Command',
            prose('In a project that has Detent installed, this writes the same two files.'),
            command(made.command),
          ),
        ]
      }`;
  }
}

define('manual-finish-lab', FinishLab);

declare global {
  interface HTMLElementTagNameMap {
    'manual-finish-lab': FinishLab;
  }
}
