import type { Behaviour, Example, Subject } from '../../copy/example.ts';
import { h, type Attributes, type Markup, type MarkupChild } from '../../copy/markup.ts';

/** The part's attributes, and `content` for the text in its slot. They are the story's controls. */
export type PartArgs = Attributes & { content?: string };

export interface PartState {
  name: string;
  shows: string;
  args: PartArgs;
  /** Elements for its slot. */
  children?: MarkupChild[];
  /** What it is mounted on, if not the part's usual ground. */
  around?(part: Markup): Markup;
  behaviour?: Behaviour;
}

/** All that the manual says about a part beyond its JSDoc. The first state is the one with live controls. */
export interface PartDescription extends Subject {
  tag: string;
  states: readonly [PartState, ...PartState[]];
  /** By default, a panel. */
  around?(part: Markup): Markup;
}

export function onPanel(...parts: MarkupChild[]): Markup {
  return h('dt-panel', { style: 'width: fit-content' }, ...parts);
}

export function onPage(part: Markup): Markup {
  return part;
}

export function partExample(part: PartDescription, state: PartState, args = state.args): Example {
  const { content = '', ...attributes } = args;
  // A text control starts out empty, which means that it is not set.
  const given = Object.entries(attributes).filter(([, value]) => value !== '');
  const element = h(part.tag, Object.fromEntries(given), content, ...(state.children ?? []));
  const around = state.around ?? part.around ?? onPanel;
  return { subject: part, markup: around(element), behaviour: state.behaviour };
}
