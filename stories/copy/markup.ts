/** Markup as data, so that a story and its snippets in every framework come from one tree. */

/** `false` and `undefined` leave the attribute out; an object is set as a property. */
export type AttributeValue = string | number | boolean | object | undefined;

export type Attributes = Record<string, AttributeValue>;

export interface Markup {
  tag: string;
  attributes: Attributes;
  children: MarkupChild[];
}

export type MarkupChild = Markup | string;

export function h(tag: string, attributes: Attributes = {}, ...children: MarkupChild[]): Markup {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false);
  return { tag, attributes: Object.fromEntries(given), children: children.filter((child) => child !== '') };
}

export function withAttributes({ tag, attributes, children }: Markup, more: Attributes): Markup {
  return h(tag, { ...attributes, ...more }, ...children);
}

export function mapElements(root: Markup, change: (element: Markup) => Markup): Markup {
  const children = root.children.map((child) =>
    typeof child === 'string' ? child : mapElements(child, change),
  );
  return change({ ...root, children });
}

export function elementsIn(root: Markup): Markup[] {
  return [root, ...root.children.flatMap((child) => (typeof child === 'string' ? [] : elementsIn(child)))];
}

export function detentTagsIn(root: Markup): string[] {
  return [...new Set(elementsIn(root).map(({ tag }) => tag))].filter((tag) => tag.startsWith('dt-'));
}

export function camelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function titleCase(name: string): string {
  return name.replace(
    /(^|-)(\w)/g,
    (_, dash: string, letter: string) => (dash && ' ') + letter.toUpperCase(),
  );
}

/** An `<option>` for each text. */
export function options(...texts: string[]): Markup[] {
  return texts.map((text) => h('option', {}, text));
}
