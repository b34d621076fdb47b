import { html, nothing, type TemplateResult } from 'lit';
import facts from 'virtual:detent/facts';
import type { CaseSize } from '../../../originals/shared/game.ts';
import { finishes } from '../../../tokens/index.ts';
import { downloadsFolder } from '../../copy/install.ts';
import { titleCase } from '../../copy/markup.ts';
import { apiReferences, code } from '../../copy/references.ts';
import { apiOf, choicesOf } from '../../facts/facts.ts';
import { docsAddress, storyAddress } from '../../manual/addresses.ts';
import { exampleCode } from '../../manual/code-listing.ts';
import { downloadSize } from '../../manual/download-size.ts';
import { cards, datasheet, masthead, notes, page, plate, prose } from '../../manual/layout.ts';
import { reference, section, spread, steps, table, withContents } from '../../manual/layout.ts';
import { inline } from '../../manual/markdown.ts';
import type { Page, PageStory } from '../../manual/renderer.ts';
import { whenNear } from '../../manual/when-near.ts';
import { lookOf, type Globals } from '../../stage/looks.ts';
import './anatomy.ts';
import type { GameDescription, PartName } from './description.ts';
import { anatomyOf, engineEventsOf, keysOf, methodsOf, optionHintsOf, usageOf } from './every-game.ts';
import { gameExample } from './game-example.ts';

function partLink(part: PartName): TemplateResult {
  const name = part === 'lcd' || part === 'vfd' ? part.toUpperCase() : titleCase(part);
  return html`<a href=${docsAddress(`kit-${part}`)}>${name}</a>`;
}

function facets(description: GameDescription, stateCount: number): TemplateResult {
  const { id, mechanisms, screen } = description;
  const parts = [...new Set(anatomyOf(description).map(({ part }) => part))];
  return datasheet({
    Mechanisms: mechanisms.join(', '),
    Screen: screen,
    Parts: parts.map((part, index) => [index > 0 ? ', ' : '', partLink(part)]),
    Stack: 'TypeScript, Lit, Canvas 2D, Web Audio',
    Needs: 'A current browser, and Lit. No image, audio or network',
    States: stateCount,
    Version: facts.version,
    Licence: facts.licence,
    Size: html`${downloadSize(`standalone/${id}.js`)}:
      <a href="./${downloadsFolder}/standalone/${id}.js" download>${id}.js</a>`,
  });
}

function keyTable(description: GameDescription): TemplateResult {
  const rows = keysOf(description).map(({ action, keys, touch }) => [
    action,
    html`${keys.map((key) => html`<kbd class=${/\w/.test(key) ? nothing : 'symbol'}>${key}</kbd>`)}`,
    touch,
  ]);
  return table(['Action', 'Keyboard', 'Touch'], rows, 'roomy');
}

function optionTable(description: GameDescription): TemplateResult {
  const hints = optionHintsOf(description);
  const rows = apiOf(facts, `dt-${description.id}`).attributes.map((entry) => {
    const { name, property = name, type = '' } = entry;
    const choices = hints[property]?.choices ?? choicesOf(entry);
    const plainType = /^\w+/.exec(type)?.[0] ?? '';
    const kind = ['boolean', 'number', 'string'].includes(plainType) ? plainType : 'object';
    return [
      code(property),
      choices.length > 0 ? choices.map((choice) => code(String(choice))).join(', ') : code(kind),
      code(hints[property]?.default?.toString()),
      entry.description + (name.toLowerCase() === property.toLowerCase() ? '' : ` Attribute: ${code(name)}.`),
    ];
  });
  return table(['Option', 'Takes', 'Default', 'Meaning'], rows);
}

function anatomy(description: GameDescription, picture: unknown, isWide: boolean): TemplateResult {
  const callouts = anatomyOf(description);
  return html`<div class="pair" data-stacked=${isWide}>
    <manual-anatomy class="anatomy" .callouts=${callouts} .picture=${picture}></manual-anatomy>
    <ol class="callouts prose">
      ${callouts.map(
        ({ part, name, note }) =>
          html`<li>
            <strong>${name ? html`${name} (${partLink(part)})` : partLink(part)}</strong> ${inline(note)}
          </li>`,
      )}
    </ol>
  </div>`;
}

/** With every finish asked for, the states take one each, rather than twelve. */
function stateCards(states: PageStory[], globals: Globals, size: CaseSize): TemplateResult {
  return cards(
    states.map((story, index) => {
      const { name, shows } = story.parameters.state as GameDescription['states'][number];
      const finish = globals.finish === 'all' ? finishes[index % finishes.length] : globals.finish;
      const picture = plate({ ...globals, finish }, () => whenNear(size, () => story.draw()));
      return { name, words: shows, address: storyAddress(story.id), picture };
    }),
    size.width > size.height ? 'states wide' : 'states',
  );
}

export function gamePage(description: GameDescription, size: CaseSize, showcase: () => unknown): Page {
  const { id, summary, about, howToPlay, sound, reducedMotion, howItWorks } = description;
  const api = apiOf(facts, `dt-${id}`);
  const apiTable = (title: string): unknown =>
    apiReferences(api)
      .filter((one) => one.title === title)
      .map(reference);
  const isWide = size.width > size.height;

  return ({ title, globals, stories }) => {
    const states = stories.filter(({ parameters }) => parameters.state);
    const soundStory = stories.find(({ parameters }) => parameters.isSoundBench);
    const oneLook = { ...lookOf(globals) };
    return page(
      masthead({ title, lede: summary, mark: `<${api.tag}>` }),
      html`<div class="pair hero" data-stacked=${isWide}>
        ${plate(globals, () => stories[0]?.draw())}
        <div class="section-body">${prose(...about)} ${facets(description, states.length)}</div>
      </div>`,
      withContents(
        section('How to play', steps(howToPlay)),
        section(
          'Keys',
          keyTable(description),
          prose('Click the case to give it the keyboard. A gamepad works too.'),
        ),
        spread(
          'States',
          prose('Each is the real game, brought to that moment and held. Press one of its keys to play on.'),
          stateCards(states, globals, size),
        ),
        spread('Anatomy', anatomy(description, plate(oneLook, showcase), isWide)),
        section(
          'Sound',
          prose(`Synthesised, and ${sound.onByDefault ? 'on' : 'off'} by default. ${sound.notes ?? ''}`),
          soundStory ? plate(oneLook, () => soundStory.draw()) : nothing,
        ),
        section('Reduced motion', prose(reducedMotion)),
        spread(
          'Finishes',
          html`<div class="finish-sheet" data-wide=${isWide}>
            ${plate({ ...globals, finish: 'all' }, () => whenNear(size, showcase))}
          </div>`,
        ),
        section('Code', exampleCode(gameExample(description, facts), globals)),
        section('Usage', notes(usageOf(description))),
        section(
          'Options',
          prose('Pass them to `mount` and `update`, or set them on the element as attributes or properties.'),
          optionTable(description),
          apiTable('CSS parts'),
        ),
        section(
          'Methods',
          prose('`mount(container, options)` returns these.'),
          reference(methodsOf(description)),
        ),
        section('Events', apiTable('Events'), reference(engineEventsOf(description))),
        section('How it works', prose(...howItWorks.map((topic) => `### ${topic.title}\n\n${topic.text}`))),
      ),
    );
  };
}
