import './foundations.css';
import { html, type TemplateResult } from 'lit';
import { finishTokens, type Finish } from '../../tokens/index.ts';
import {
  formatRatio,
  measureContrast,
  pairName,
  type ContrastResult,
  type TokenValues,
} from '../../tokens/pipeline/contrast.ts';
import { finishSchema } from '../../tokens/pipeline/schema.ts';
import { customProperty } from '../../tokens/pipeline/source.ts';
import { titleCase } from '../copy/markup.ts';
import { code } from '../copy/references.ts';
import { table } from '../manual/layout.ts';

export function propertyOf(path: string): string {
  return code(customProperty(path));
}

export function valueOf(values: TokenValues, path: string): string {
  return values[path] ?? '';
}

function swatch(color: string): TemplateResult {
  return html`<i class="swatch" style="background: ${color}" title=${color}></i>`;
}

function heading(shown: readonly Finish[], alone: string): string[] {
  return shown.length > 1 ? shown.map(titleCase) : [alone];
}

/** One group of a finish's tokens. Several finishes leave room for the swatches only. */
export function finishTable(group: string, shown: readonly Finish[]): TemplateResult {
  const isSheet = shown.length > 1;
  const rows = [...finishSchema]
    .filter(([path]) => path.startsWith(`${group}.`))
    .map(([path, { type, description }]) => [
      propertyOf(path),
      ...shown.map((finish) => {
        const value = valueOf(finishTokens[finish], path);
        if (type !== 'color') return value;
        return isSheet
          ? swatch(value)
          : html`<span class="swatched">${swatch(value)}<code>${value}</code></span>`;
      }),
      ...(isSheet ? [] : [description]),
    ]);
  return table(
    ['Token', ...heading(shown, 'Value'), ...(isSheet ? [] : ['Meaning'])],
    rows,
    isSheet ? 'by-finish' : '',
  );
}

export function artPalette(finish: Finish): TemplateResult {
  const values: TokenValues = finishTokens[finish];
  return html`<ul class="palette">
    ${Object.entries(values)
      .filter(([path]) => path.startsWith('art.'))
      .map(([path, color]) => html`<li>${swatch(color)}${path.slice('art.'.length)}</li>`)}
  </ul>`;
}

function pairSample(values: TokenValues, { figures, ground }: ContrastResult): TemplateResult {
  const [fill = '', outline = fill] = figures.map((figure) => valueOf(values, figure));
  return html`<i class="swatch pair-sample" style="background: ${valueOf(values, ground)}"
    ><i style="background: ${fill}; border-color: ${outline}"></i
  ></i>`;
}

export function contrastTable(shown: readonly Finish[]): TemplateResult {
  const isSheet = shown.length > 1;
  const measured = shown.map((finish) => ({
    values: finishTokens[finish],
    results: measureContrast(finishTokens[finish]),
  }));
  const rows = (measured[0]?.results ?? []).map((pair, index) => [
    code(pairName(pair)),
    ...measured.flatMap(({ values, results }) =>
      results
        .slice(index, index + 1)
        .map((result) =>
          isSheet
            ? formatRatio(result.ratio).replace(':1', '')
            : html`<span class="swatched">${pairSample(values, result)}${formatRatio(result.ratio)}</span>`,
        ),
    ),
    `${pair.minimum}:1`,
    ...(isSheet ? [] : [pair.purpose]),
  ]);
  return table(
    ['Pair', ...heading(shown, 'Contrast'), 'Needs', ...(isSheet ? [] : ['As'])],
    rows,
    isSheet ? 'by-finish' : '',
  );
}
