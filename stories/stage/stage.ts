import type { Decorator } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { litSheet } from '../../kit/integrations/storybook/sheets.ts';
import { cellsFor, globalsFor, type Globals } from '../../kit/integrations/storybook/toolbar.ts';
import { finishes } from '../../tokens/index.ts';

/** Draws something once in each look of the toolbar. */
export function inLooks(globals: Globals, draw: () => unknown): TemplateResult {
  return litSheet(cellsFor(globals, finishes), () => draw());
}

/** A page lays itself out. `parameters.everyFinish` draws a story in all finishes whatever the toolbar says. */
export const withStage: Decorator = (story, context) => {
  const { isPage, everyFinish } = context.parameters;
  if (isPage) return story();
  const globals = everyFinish ? { ...context.globals, finish: 'all' } : globalsFor(context);
  return html`<div class="stage">${inLooks(globals, story)}</div>`;
};
