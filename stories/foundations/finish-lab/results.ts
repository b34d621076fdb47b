/** The sections under the Lab's form: how to use the finish, its exports, its contrast and its command. */
import { html, type TemplateResult } from 'lit';
import type { FinishFiles } from '../../../tokens/maker/finish-files.ts';
import { attributesFor, makeFinish } from '../../../tokens/maker/make.ts';
import { installPeers } from '../../../tokens/maker/peers.ts';
import { formatRatio, measureContrast } from '../../../tokens/pipeline/contrast.ts';
import { exportFileName, formats, formatTitles, type Format } from '../../../tokens/pipeline/format-names.ts';
import { command } from '../../manual/code-listing.ts';
import { prose, section, table } from '../../manual/layout.ts';
import { swatch } from './form.ts';
import type { Trial } from './trial.ts';

/** Saves one file of each finish: the finish's, and its dark twin's if it has one. */
export function download(finishes: readonly FinishFiles[], nameOf: (finish: string) => string): void {
  for (const { layer, files } of finishes) {
    const name = nameOf(layer.name);
    const href = URL.createObjectURL(new Blob([files.get(name) ?? '']));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Some browsers start reading the address only after the click has returned.
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }
}

function contrastTable({ layer: { values } }: FinishFiles): TemplateResult {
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

function usage(trial: Trial): TemplateResult {
  const { name } = trial.finishes[0].layer;
  const imports = [
    'detent/tokens.css',
    ...trial.finishes.map(({ layer }) => `./${layer.name}.css`),
    'detent/kit',
  ];
  const fence = '```';
  return prose(
    'Put the CSS in your project, and load it after the stylesheet that brings the label font.',
    `${fence}js\n${imports.map((each) => `import '${each}';`).join('\n')}\n${fence}`,
    'Then name the finish on any element. Every part and game inside it follows.',
    `${fence}html\n<body ${attributesFor(trial)}>\n${fence}`,
    `Keep \`${name}.tokens.json\` as the source. To change it later, edit it and drop it here, or give it to the command.`,
  );
}

function exportButtons({ order }: Trial): TemplateResult {
  const save = async (format: Format): Promise<void> => {
    const { finishes } = await makeFinish({ ...order, formats: [format] });
    download(finishes, (name) => exportFileName(name, format));
  };
  return html`<div class="lab-form lab-exports">
    ${formats.map((format) => html`<button type="button" @click=${() => save(format)}>${formatTitles[format]}</button>`)}
  </div>`;
}

export function results(trial: Trial): TemplateResult[] {
  return [
    section('Use it', usage(trial)),
    section(
      'Other tools',
      prose('Download the same finish for design files and other platforms.'),
      exportButtons(trial),
    ),
    section(
      'Command',
      prose('In a project that has Detent installed, add the four packages that the command needs.'),
      command(installPeers),
      prose('This then writes the same files.'),
      command(trial.command),
    ),
    section(
      'Contrast',
      prose('A finish builds only if every pair passes.'),
      contrastTable(trial.finishes[0]),
    ),
  ];
}
