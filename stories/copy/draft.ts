import { finishes, volumes, type Finish, type Volume } from '../../tokens/index.ts';
import { apiOf, defaultOf, type Facts, type Script } from '../facts/facts.ts';
import type { Example } from './example.ts';
import type { FileSource } from './install.ts';
import {
  camelCase,
  detentTagsIn,
  elementsIn,
  h,
  mapElements,
  titleCase,
  withAttributes,
  type Markup,
} from './markup.ts';
import { loneControl, type BoundControl } from './bindings.ts';
import { printValue } from './print-value.ts';

/** Everything besides the example that a snippet or a prompt depends on. */
export interface Setting {
  facts: Facts;
  /** The Storybook's address, ending in a slash. */
  site: string;
  finish?: Finish;
  volume?: Volume;
  motion?: 'auto' | 'reduce' | 'full';
  /** Where plain HTML loads its files from; by default, the installed package. */
  files?: FileSource;
}

/** An example made ready to print: defaults gone, the look applied, imports and script worked out. */
export interface Draft {
  /** A component's name, such as `KnobExample`. */
  name: string;
  markup: Markup;
  look: Record<string, string>;
  stylesheets: string[];
  entries: string[];
  /** Declarations of the objects that the markup takes as properties. */
  constants: string[];
  css?: string;
  script?: Script;
  /** The lone form control whose value a framework should hold as state. */
  control?: BoundControl;
}

/** Past this many parts, one import of the whole kit reads better. */
const mostPartImports = 4;

function withoutDefaults(markup: Markup, facts: Facts): Markup {
  return mapElements(markup, ({ tag, attributes, children }) => {
    const documented = facts.elements[tag]?.attributes ?? [];
    const isDefault = (name: string, value: unknown): boolean =>
      documented.some((entry) => entry.name === name && String(defaultOf(entry)) === String(value));
    const kept = Object.entries(attributes).filter(([name, value]) => !isDefault(name, value));
    return h(tag, Object.fromEntries(kept), ...children);
  });
}

function lookAttributes({ finish, volume, motion }: Setting): Record<string, string> {
  return {
    ...(finish && finish !== finishes[0] && { 'data-finish': finish }),
    ...(volume && volume !== volumes[0] && { 'data-volume': volume }),
    ...(motion && motion !== 'auto' && { 'data-motion': motion }),
  };
}

function entriesFor(markup: Markup, facts: Facts): string[] {
  const entries = detentTagsIn(markup).map((tag) => apiOf(facts, tag).entry);
  const parts = entries.filter((entry) => entry.startsWith('detent/kit/'));
  const games = entries.filter((entry) => !parts.includes(entry));
  return [...(parts.length > mostPartImports ? ['detent/kit'] : parts), ...games].sort();
}

function scriptFor({ behaviour }: Example, facts: Facts): Draft['script'] {
  if (!behaviour) return undefined;
  const script = facts.behaviours[behaviour.file];
  if (!script) throw new Error(`stories/${behaviour.file} does not hold a behaviour.`);
  return script;
}

export function objectProperties(markup: Markup): { tag: string; name: string; value: unknown }[] {
  return elementsIn(markup).flatMap(({ tag, attributes }) =>
    Object.entries(attributes)
      .filter(([, value]) => typeof value === 'object')
      .map(([name, value]) => ({ tag, name: camelCase(name), value })),
  );
}

export function draft(example: Example, setting: Setting): Draft {
  const look = lookAttributes(setting);
  const bare = withoutDefaults(example.markup, setting.facts);
  const markup = withAttributes(bare, { ...look, ...bare.attributes });
  const words = example.subject.title.toLowerCase().match(/[a-z]+/g) ?? [];
  return {
    name: `${words.map(titleCase).join('')}Example`,
    markup,
    look,
    stylesheets: ['tokens.css', ...(example.native ? ['native.css'] : [])],
    entries: entriesFor(markup, setting.facts),
    constants: objectProperties(markup).map(({ name, value }) => `const ${name} = ${printValue(value)};`),
    css: example.css?.trim(),
    script: scriptFor(example, setting.facts),
    control: example.behaviour ? undefined : loneControl(markup, setting.facts),
  };
}
