import type { StoryObj } from '@storybook/web-components-vite';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { originals } from '../../originals/list.ts';
import type { CaseSize } from '../../originals/shared/game.ts';
import { titleCase } from '../copy/markup.ts';
import { docsAddress } from '../manual/addresses.ts';
import { whenNear } from '../manual/when-near.ts';
import type { GameDescription } from '../originals/shared/description.ts';

const descriptions = import.meta.glob<GameDescription>('../originals/*.description.ts', {
  eager: true,
  import: 'description',
});
const sizes = import.meta.glob<CaseSize>('../../originals/*/case-size.ts', {
  eager: true,
  import: 'caseSize',
});
const showcases = import.meta.glob<StoryObj>('../originals/*.stories.ts', { import: 'TwelveFinishes' });

async function showcaseOf(game: string): Promise<unknown> {
  const story = await showcases[`../originals/${game}.stories.ts`]?.();
  return story?.render?.(story.args ?? {}, {} as never);
}

/** Every game at the moment that its own stories show it off. Each is fetched as the reader comes near. */
export function shelf(): TemplateResult {
  return html`<div class="shelf">
    ${originals.map((game) => {
      const description = descriptions[`../originals/${game}.description.ts`];
      const size = sizes[`../../originals/${game}/case-size.ts`];
      if (!description || !size) return nothing;
      return html`<div class="card" data-wide=${size.width > size.height}>
        <div class="plate">${whenNear(size, () => guard([], () => until(showcaseOf(game))))}</div>
        <h3><a href=${docsAddress(`originals-${game}`)}>${titleCase(game)}</a></h3>
        <p>${description.summary}</p>
      </div>`;
    })}
  </div>`;
}
