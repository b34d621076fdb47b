import './welcome.css';
import { html, nothing, type TemplateResult } from 'lit';
import facts from 'virtual:detent/facts';
import { originals } from '../../originals/list.ts';
import { caseSize } from '../../originals/snake/case-size.ts';
import { mount } from '../../originals/snake/index.ts';
import { finishes } from '../../tokens/index.ts';
import { sampler } from '../foundations/sampler.ts';
import { downloadsFolder, tarballName } from '../copy/install.ts';
import { parts } from '../kit/shared/all-parts.ts';
import { docsAddress } from '../manual/addresses.ts';
import { installCommand } from '../manual/code-listing.ts';
import { page, plate, prose, section, spread, table } from '../manual/layout.ts';
import { liveGame } from '../originals/shared/live-game.ts';
import { recipe as synthesiser } from '../recipes/synthesiser.recipe.ts';
import { underCapture } from '../stage/capture.ts';
import { liveExample } from '../stage/live-example.ts';
import { lookOf, type Globals } from '../stage/looks.ts';
import { partIndex } from './part-index.ts';
import { finishChips, selector } from './selector.ts';
import { shelf } from './shelf.ts';

function inWords(count: number): string {
  const words = `no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
  return words[count] ?? String(count);
}

function downloads(): TemplateResult {
  const link = (path: string, name = path): TemplateResult => html`<a href="./${path}" download>${name}</a>`;
  const file = (name: string): TemplateResult => link(`${downloadsFolder}/${name}`, name);
  return table(
    ['File', 'For'],
    [
      [
        file(tarballName(facts.version)),
        'The whole package, for `npm install`. It brings Lit and nothing else.',
      ],
      [file('tokens.css'), 'Every finish and volume. It looks for its label font in `fonts/` beside it.'],
      [file('native.css'), "The browser's own fields, selects and dialogs in the finish."],
      [file('standalone/kit.js'), 'Every part in one module, for a page with no bundler.'],
      [
        html`${originals.map((game) => html`<div>${file(`standalone/${game}.js`)}</div>`)}`,
        'Each game in one module of its own.',
      ],
      [link('llms.txt'), 'An index of this manual as Markdown, for a coding assistant.'],
    ],
    'roomy',
  );
}

/** Under capture it leaves out the shelf, so that a change to one game shows in that game's stories alone. */
export function welcome(globals: Globals): TemplateResult {
  const look = lookOf(globals);
  const isComparing = globals.finish === 'all' || globals.volume === 'both';
  return page(
    html`<div data-finish=${look.finish} data-volume=${look.volume} data-motion=${look.motion ?? nothing}>
      <p class="eyebrow">Operating manual<code>v${facts.version}</code></p>
      <div class="cover">
        <header>
          <h1>Detent</h1>
          <p class="lede">
            Web components that feel like hardware: ${inWords(parts.length)} parts in
            ${inWords(finishes.length)} finishes, and ${inWords(originals.length)} games built from them.
          </p>
          ${installCommand()}
        </header>
        ${selector(look)}
        <div class="cover-game">${liveGame({ mount, caseSize, options: {} })}</div>
        ${finishChips(look)}
      </div>
      ${
        isComparing
          ? spread(
              'Side by side',
              plate(globals, () => liveExample(sampler)),
            )
          : nothing
      }
      ${underCapture ? nothing : spread('The games', prose('Press Start on any of them.'), shelf())}
      ${spread(
        'An instrument',
        prose(
          `Play its keys, or click it and play A, S, D and F. [The synthesiser](${docsAddress('recipes-synthesiser')}) is parts and a layout, with nothing drawn by hand. So are [the mixer](${docsAddress('recipes-mixer')}) and [the thermostat](${docsAddress('recipes-thermostat')}).`,
        ),
        html`<div class="desk">${liveExample(synthesiser)}</div>`,
      )}
      ${spread('The parts', prose(`Each is shown on a [Panel](${docsAddress('kit-panel')}), the case that holds the rest.`), partIndex())}
      ${section(
        'Using this manual',
        table(
          ['To', 'Do this'],
          [
            ['Browse', 'Every part and game has a page, and a story for each of its states.'],
            [
              'Compare',
              'Set the toolbar to **All finishes** or **Both volumes**, and any story is drawn side by side.',
            ],
            [
              'Copy',
              'The **Code** panel has HTML, JavaScript, Lit, React, Vue, Svelte and Angular. What you set is what you copy.',
            ],
            [
              'Delegate',
              'The **Prompt** panel has a brief from which a coding assistant can add it to your app.',
            ],
          ],
        ),
      )}
      ${section(
        'Downloads',
        prose('Detent is on no public registry. This Storybook serves the package and its files.'),
        downloads(),
      )}
    </div>`,
  );
}
