import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { originals } from '../../originals/list.ts';
import type { CaseSize } from '../../originals/shared/game.ts';
import { finishes, type Finish } from '../../tokens/index.ts';
import { titleCase } from '../copy/markup.ts';
import { docsAddress } from '../manual/addresses.ts';
import { whenNear } from '../manual/when-near.ts';
import type { GameDescription } from '../originals/shared/description.ts';
import { liveGame, type GameSetup } from '../originals/shared/live-game.ts';

const descriptions = import.meta.glob<GameDescription>('../originals/*.description.ts', {
  eager: true,
  import: 'description',
});
const sizes = import.meta.glob<CaseSize>('../../originals/*/case-size.ts', {
  eager: true,
  import: 'caseSize',
});
const mounts = import.meta.glob<GameSetup['mount']>('../../originals/*/index.ts', { import: 'mount' });

/** In the order of the list of originals. A game past these takes one of the other finishes. */
const favourites: Finish[] = ['signal', 'walnut', 'graphite', 'celadon', 'putty'];
const shelfFinishes = [...new Set([...favourites, ...finishes])];

/** The upright cases differ a little in shape. The broadest fills its column, and the rest stand as tall as it does. */
function shareOfColumn({ width, height }: CaseSize): number {
  const uprightShapes = Object.values(sizes)
    .map((size) => size.width / size.height)
    .filter((shape) => shape < 1);
  return Math.min(1, width / height / Math.max(...uprightShapes));
}

async function loadGame(game: string, caseSize: CaseSize): Promise<unknown> {
  const mount = await mounts[`../../originals/${game}/index.ts`]?.();
  return mount && liveGame({ mount, caseSize, options: { label: `${titleCase(game)}, on the shelf` } });
}

/** Every game in a finish of its own, waiting for its Start key. Each is fetched as the reader comes near. */
export function shelf(): TemplateResult {
  return html`<div class="shelf">
    ${originals.map((game, index) => {
      const description = descriptions[`../originals/${game}.description.ts`];
      const size = sizes[`../../originals/${game}/case-size.ts`];
      if (!description || !size) return nothing;
      return html`<div
        class="card"
        data-wide=${size.width > size.height}
        data-finish=${shelfFinishes[index] ?? nothing}
      >
        <div class="place" style="--share: ${shareOfColumn(size)}">
          ${whenNear(size, () => guard([], () => until(loadGame(game, size))))}
        </div>
        <h3><a href=${docsAddress(`originals-${game}`)}>${titleCase(game)}</a></h3>
        <p>${description.summary}</p>
      </div>`;
    })}
  </div>`;
}
