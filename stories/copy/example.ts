import type { Markup } from './markup.ts';

/** A table of names and what they mean, as a prompt or a docs page shows it. */
export interface Reference {
  title: string;
  columns: string[];
  rows: string[][];
}

/** What a prompt says about a part, a game or a recipe. Prose is Markdown. */
export interface Subject {
  title: string;
  purpose: string;
  states: readonly { name: string; shows: string }[];
  /** The custom properties most worth overriding. */
  tokens: readonly string[];
  accessibility: readonly string[];
  /** What to try, to know that it works. */
  checks: readonly string[];
  notes?: readonly string[];
  /** API beyond what the elements' JSDoc gives. */
  references?: readonly Reference[];
}

/** Code that brings markup to life. The story runs it, and the snippets print its source. */
export interface Behaviour {
  /** The file that holds nothing but this function, from stories/. */
  file: string;
  /** If it leaves anything running, it returns a function that stops it. */
  run(root: HTMLElement): (() => void) | void;
}

/** One thing with its settings: what a story shows, and what its Code and Prompt panels give. */
export interface Example {
  subject: Subject;
  markup: Markup;
  css?: string;
  /** It has native elements that `detent/native.css` dresses. */
  native?: boolean;
  /** Its page is served at any address, so it must not find its files by a relative one. */
  anyAddress?: boolean;
  behaviour?: Behaviour;
  /** For a lone game: the options that `mount` takes in place of the markup's attributes. */
  mountOptions?: Record<string, unknown>;
}
