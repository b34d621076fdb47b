/** What the manual learns from the source. `readFacts` gathers it in Node; pages import `virtual:detent/facts`. */

export interface ApiEntry {
  name: string;
  description: string;
  type?: string;
  /** The property behind an attribute. */
  property?: string;
  /** As written in the source. */
  default?: string;
}

/** A property that the visitor changes, and so that a framework may hold as state. */
export interface Binding {
  property: string;
  /** The property that says what a form resets it to. */
  defaultProperty: string;
  type: string;
}

export interface ElementApi {
  tag: string;
  /** The import that registers it. */
  entry: string;
  /** The class that it exports. */
  className: string;
  description: string;
  bindings: Binding[];
  attributes: ApiEntry[];
  /** Those with no attribute. */
  properties: ApiEntry[];
  methods: ApiEntry[];
  events: ApiEntry[];
  slots: ApiEntry[];
  cssParts: ApiEntry[];
  cssProperties: ApiEntry[];
}

/** A behaviour's function, as a snippet prints it. */
export interface Script {
  name: string;
  javascript: string;
  typescript: string;
  /** Whether it returns a function that stops it. */
  stops: boolean;
}

export interface Facts {
  version: string;
  licence: string;
  elements: Record<string, ElementApi>;
  /** By file. */
  behaviours: Record<string, Script>;
}

export function apiOf({ elements }: Facts, tag: string): ElementApi {
  const api = elements[tag];
  if (!api) throw new Error(`<${tag}> is not a documented element.`);
  return api;
}

/** The value of an attribute's default, where the source gives it as a plain literal. */
export function defaultOf({ default: source = '' }: ApiEntry): string | number | boolean | undefined {
  if (/^(['"]).*\1$/.test(source)) return source.slice(1, -1);
  if (source === 'true' || source === 'false') return source === 'true';
  return source !== '' && Number.isFinite(Number(source)) ? Number(source) : undefined;
}

/** The words of a union such as `'round' | 'pill'`; none for any other type. */
export function choicesOf({ type = '' }: ApiEntry): string[] {
  const members = type.split('|').map((member) => member.trim());
  const words = members.filter((member) => member !== '' && member !== 'undefined');
  return words.every((word) => /^(['"]).*\1$/.test(word)) ? words.map((word) => word.slice(1, -1)) : [];
}
