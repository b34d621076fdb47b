import type { Decorator } from '@storybook/web-components-vite';
import { html, nothing, type TemplateResult } from 'lit';
import { lookLabel, looksOf, type Globals } from './looks.ts';

/** Draws something once in each look of the toolbar. A change of look only changes attributes. */
export function inLooks(globals: Globals, draw: () => unknown): TemplateResult {
  const looks = looksOf(globals);
  const labelled = looks.length > 1;
  return html`<div class="looks" data-sheet=${looks.length > 2 ? '' : nothing}>
    ${looks.map(
      (look) =>
        html`<figure
          class="look"
          data-finish=${look.finish}
          data-volume=${look.volume}
          data-motion=${look.motion ?? nothing}
        >
          ${draw()} ${labelled ? html`<figcaption>${lookLabel(look, globals)}</figcaption>` : nothing}
        </figure>`,
    )}
  </div>`;
}

/**
 * A page lays itself out. `parameters.everyFinish` draws a story in all finishes whatever the toolbar says.
 * Any other story tagged `all-finishes` shows several by itself, so it is not multiplied again.
 */
export const withStage: Decorator = (story, { globals, parameters, tags }) => {
  if (parameters.isPage) return story();
  const ownFinishes = tags.includes('all-finishes') && globals.finish === 'all';
  const finish: unknown = parameters.everyFinish ? 'all' : ownFinishes ? undefined : globals.finish;
  return html`<div class="stage">${inLooks({ ...globals, finish }, story)}</div>`;
};
