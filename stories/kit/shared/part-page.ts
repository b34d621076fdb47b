import type { Args, ArgTypes } from '@storybook/web-components-vite';
import { html } from 'lit';
import facts from 'virtual:detent/facts';
import { apiReferences, code } from '../../copy/references.ts';
import { apiOf } from '../../facts/facts.ts';
import { docsAddress, storyAddress } from '../../manual/addresses.ts';
import {
  cards,
  masthead,
  notes,
  page,
  plate,
  prose,
  reference,
  section,
  spread,
} from '../../manual/layout.ts';
import type { Page } from '../../manual/renderer.ts';
import { partExample, type PartArgs, type PartDescription, type PartState } from './description.ts';
import './workbench.ts';

export function partPage(part: PartDescription, controls: Partial<ArgTypes>): Page {
  const api = apiOf(facts, part.tag);
  const [first] = part.states;
  return ({ title, globals, stories }) =>
    page(
      masthead({ title, lede: part.purpose, mark: `<${part.tag}>` }),
      html`<manual-workbench
        class="section-body"
        .example=${(args: Args) => partExample(part, first, args as PartArgs)}
        .tag=${part.tag}
        .pageId=${`kit-${part.tag.replace('dt-', '')}--docs`}
        .controls=${controls}
        .initial=${first.args}
        .globals=${globals}
      ></manual-workbench>`,
      spread(
        'States',
        cards(
          stories.map((story) => ({
            name: (story.parameters.state as PartState).name,
            words: (story.parameters.state as PartState).shows,
            address: storyAddress(story.id),
            picture: plate(globals, () => story.draw()),
          })),
        ),
      ),
      section('Usage', prose(api.description), notes([...(part.notes ?? []), ...part.accessibility])),
      apiReferences(api).map((table) => section(table.title, reference(table))),
      section(
        'Tokens',
        prose(
          `It is drawn mainly from ${part.tokens.map(code).join(', ')}. Set any of them on the element to restyle it. [Tokens](${docsAddress('foundations-tokens')}) has their values in each finish.`,
        ),
      ),
    );
}
