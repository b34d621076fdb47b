import { html, nothing, type TemplateResult } from 'lit';
import { finishes } from '../../../tokens/index.ts';
import { filesOf } from '../../../tokens/maker/import/model.ts';
import { materials } from '../../../tokens/maker/materials.ts';
import { titleCase } from '../../copy/markup.ts';
import { initialSettings } from './address.ts';
import { pickedFiles, type Files } from './dropped.ts';
import type { Setback, Settings, Trial } from './trial.ts';

export interface LabForm {
  settings: Settings;
  made: Trial | undefined;
  change(changes: Partial<Settings>): void;
  open(files: Files): void;
  showsDark: boolean;
  showDark(shown: boolean): void;
}

const maxCandidates = 60;

const typed = (event: Event): string => (event.target as HTMLInputElement).value;

function textField(
  label: string,
  value: string,
  change: (text: string) => void,
  placeholder = '',
): TemplateResult {
  return html`<input
    type="text"
    aria-label=${label}
    spellcheck="false"
    autocomplete="off"
    autocapitalize="off"
    placeholder=${placeholder}
    .value=${value}
    @input=${(event: Event) => change(typed(event))}
  />`;
}

function picker(label: string, hex: string | undefined, change: (hex: string) => void): TemplateResult {
  return html`<input
    type="color"
    aria-label="${label} picker"
    .value=${hex ?? '#000000'}
    @input=${(event: Event) => change(typed(event))}
  />`;
}

function row(label: string, ...fields: unknown[]): TemplateResult {
  return html`<div class="lab-row">
    <span>${label}</span>
    <div>${fields}</div>
  </div>`;
}

function colorRow({ settings, made, change }: LabForm): TemplateResult {
  const setColor = (color: string): void => change({ color });
  return row(
    'Colour',
    picker('Colour', made?.color ?? made?.finishes[0].layer.values['color.case-top'], setColor),
    textField('Colour', settings.color, setColor, settings.from && 'its own'),
  );
}

function tokenRows({ settings, change }: LabForm): TemplateResult {
  const setThemes = (text: string): void => change({ themes: text ? text.split(',') : [] });
  return html`${row(
    'Token',
    textField('Token', settings.token, (token) => change({ token }), 'automatic'),
  )}
  ${row('Theme', textField('Theme', settings.themes.join(','), setThemes, 'any'))}`;
}

function fileRow({ settings: { file }, change, open }: LabForm): TemplateResult {
  const onPick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) open(pickedFiles(input.files));
    // The same file, saved again, must still count as a change.
    input.value = '';
  };
  const name = file?.path === '.' ? `${filesOf(file.source).length} files` : file?.path;
  return row(
    'Tokens',
    html`<label class="lab-drop">
      <input type="file" multiple aria-label="Token file" @change=${onPick} />
      ${name ?? 'Drop files or a folder, or browse'}
    </label>`,
    file
      ? html`<button type="button" @click=${() => change({ file: undefined })}>Close</button>`
      : html`<label class="lab-drop lab-folder">
          <input type="file" webkitdirectory aria-label="Token folder" @change=${onPick} />Folder
        </label>`,
  );
}

function fromRow({ settings, change }: LabForm): TemplateResult {
  // A finish is first shown in its own colour.
  const onChange = (event: Event): void =>
    change({
      from: typed(event) as Settings['from'],
      color: typed(event) ? '' : settings.color || initialSettings.color,
    });
  return row(
    'From',
    html`<select aria-label="From" @change=${onChange}>
      <option value="">A material</option>
      ${finishes.map((name) => html`<option value=${name} .selected=${name === settings.from}>${titleCase(name)}</option>`)}
    </select>`,
  );
}

function darkRow({ settings, change, showsDark, showDark }: LabForm): TemplateResult {
  const box = (label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult =>
    html`<label class="lab-check">
      <input
        type="checkbox"
        .checked=${checked}
        @change=${({ target }: Event) => set((target as HTMLInputElement).checked)}
      />${label}
    </label>`;
  return row(
    'Dark',
    box('Make a dark twin', settings.dark, (dark) => change({ dark })),
    settings.dark ? box('Show it', showsDark, showDark) : nothing,
  );
}

function recipeRows({ settings, made, change }: LabForm): TemplateResult {
  const setAccent = (accent: string): void => change({ accent });
  const choices = materials.map(
    (material) =>
      html`<label>
        <input
          type="radio"
          name="material"
          .checked=${material === settings.material}
          @change=${() => change({ material })}
        />${titleCase(material)}
      </label>`,
  );
  return html`${settings.from ? nothing : html`<div class="lab-materials" role="radiogroup" aria-label="Material">${choices}</div>`}
  ${row(
    'Accent',
    picker('Accent', made?.finishes[0].layer.values['color.accent'], setAccent),
    textField('Accent', settings.accent, setAccent, 'automatic'),
  )}`;
}

export function labForm(form: LabForm): TemplateResult {
  const { file, name } = form.settings;
  return html`${file ? nothing : colorRow(form)} ${fileRow(form)}
  ${file && !file.isFinish ? tokenRows(form) : nothing}
  ${file?.isFinish ? nothing : [fromRow(form), recipeRows(form)]} ${darkRow(form)}
  ${row(
    'Name',
    textField('Name', name, (text) => form.change({ name: text })),
  )}`;
}

export function swatch(hex: string | undefined): TemplateResult {
  return html`<svg class="lab-swatch" viewBox="0 0 1 1" aria-hidden="true">
    <rect width="1" height="1" fill=${hex ?? 'none'} />
  </svg>`;
}

export function candidateList({ candidates }: Setback, change: LabForm['change']): unknown {
  if (candidates.length === 0) return nothing;
  return html`<div class="lab-candidates" role="group" aria-label="Candidates">
    ${candidates.slice(0, maxCandidates).map(
      ({ token, themes, color, fault }) =>
        html`<button type="button" ?disabled=${!color} @click=${() => change({ token, themes })}>
          ${swatch(color?.hex)}
          <span>${token}<small>${[color?.hex, ...themes, fault].filter(Boolean).join(', ')}</small></span>
        </button>`,
    )}
  </div>`;
}
