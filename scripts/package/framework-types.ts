/** Writes `detent/react`, `detent/vue` and `detent/svelte`, which teach JSX and templates the tags. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { generateJsxTypes } from '@wc-toolkit/jsx-types';
import type { Attribute, CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { internalFolder } from './code.ts';
import { elementsOf } from './manifest.ts';
import { writeInto } from './write.ts';

const propsFile = `${internalFolder}/props.d.ts`;

/** A template may give the property's value or the attribute's text. */
function acceptedType(element: string, { name, fieldName = name, type }: Attribute): string {
  const members = type?.text.split(' | ') ?? [];
  const words = members.filter((member) => /^'.*'$/.test(member));
  const isObject = members.some((member) => !/^('.*'|number|boolean|string)$/.test(member));
  const numerals = members.includes('number') ? ['`${number}`'] : [];
  return [`${element}['${fieldName}']`, ...words, ...numerals, ...(isObject ? ['string'] : [])].join(' | ');
}

/** The generator gives each element's own props. Its base props fit neither framework, so its tail is cut. */
function writeProps(outDir: string, manifest: Package): void {
  const widened = structuredClone(manifest);
  // It imports all that a module exports, and every game exports a `mount`.
  for (const module of widened.modules)
    module.exports = module.exports?.filter(({ name }) => name !== 'mount');
  for (const element of elementsOf(widened)) {
    // Each framework has its own names for the standard events.
    element.events = element.events?.filter(({ name }) => name.startsWith('dt-'));
    for (const attribute of element.attributes ?? []) {
      const type = { text: acceptedType(element.name, attribute) };
      const field = element.members?.find(({ name }) => name === attribute.fieldName);
      for (const entry of [attribute, field]) Object.assign(entry ?? {}, { type });
    }
  }
  generateJsxTypes(widened as Parameters<typeof generateJsxTypes>[0], {
    outdir: outDir,
    fileName: propsFile,
    useCemTypes: true,
    stronglyTypedEvents: true,
    componentTypePath: (_name, _tag, module = '') => module.replace(/^dist\//, '../'),
  });
  const [props = ''] = readFileSync(path.join(outDir, propsFile), 'utf8').split(/^declare module /m);
  writeInto(outDir, propsFile, `${props}export {};\n`);
}

function tagEntries(elements: CustomElementDeclaration[], wrapper: string): string {
  return elements
    .map(
      ({ tagName, name, description = '' }) =>
        `  /** ${description.replaceAll('\n', ' ')} */\n  '${tagName}': ${wrapper}<HTMLElementTagNameMap['${tagName}'], Own.${name}Props>;`,
    )
    .join('\n');
}

function reactTypes(elements: CustomElementDeclaration[]): string {
  return `import type { DetailedHTMLProps, EventHandler, HTMLAttributes, SyntheticEvent } from 'react';
import type * as Own from './${internalFolder}/props.js';

interface Extras<Element> {
  class?: string;
  onInput?: EventHandler<SyntheticEvent<Element> & { target: Element }>;
  onChange?: EventHandler<SyntheticEvent<Element> & { target: Element }>;
}

type Props<Element, Given> = Given &
  Extras<Element> &
  Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Given | keyof Extras<Element>>;

interface DetentTags {
${tagEntries(elements, 'Props')}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends DetentTags {}
  }
  interface CSSProperties {
    [token: \`--dt-\${string}\`]: string | number | undefined;
  }
}
`;
}

function vueTypes(elements: CustomElementDeclaration[]): string {
  return `import type { HTMLAttributes, PublicProps } from 'vue';
import type * as Own from './${internalFolder}/props.js';

type PascalCase<Name> = Name extends \`\${infer First}-\${infer Rest}\`
  ? \`\${Capitalize<First>}\${PascalCase<Rest>}\`
  : Capitalize<Name & string>;

type VueNames<Given> = {
  [Name in keyof Given as Name extends \`ondt-\${infer Event}\` ? \`onDt\${PascalCase<Event>}\` : Name]: Given[Name];
};

interface Extras<Element> {
  onInput?: (event: Event & { target: Element }) => void;
  onChange?: (event: Event & { target: Element }) => void;
}

type Model<Element> = Element extends { value: infer Value; defaultValue: unknown }
  ? { modelValue?: Value; 'onUpdate:modelValue'?: (value: Value) => void }
  : unknown;

type Tag<Element, Given> = new () => Element & {
  /** @deprecated It exists only for checking templates. */
  $props: VueNames<Given> &
    Extras<Element> &
    Model<Element> &
    PublicProps &
    Omit<HTMLAttributes, keyof Given | 'onInput' | 'onChange'>;
};

interface DetentTags {
${tagEntries(elements, 'Tag')}
}

declare module 'vue' {
  interface GlobalComponents extends DetentTags {}
}
`;
}

function svelteTypes(elements: CustomElementDeclaration[]): string {
  return `import type { HTMLAttributes } from 'svelte/elements';
import type * as Own from './${internalFolder}/props.js';

type Attributes<Element extends EventTarget, Given> = Given & Omit<HTMLAttributes<Element>, keyof Given>;

interface DetentTags {
${tagEntries(elements, 'Attributes')}
}

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends DetentTags {}
}
`;
}

export function buildFrameworkTypes(outDir: string, manifest: Package): void {
  const elements = elementsOf(manifest);
  writeProps(outDir, manifest);
  const frameworks = { react: reactTypes(elements), vue: vueTypes(elements), svelte: svelteTypes(elements) };
  for (const [name, types] of Object.entries(frameworks)) {
    writeInto(outDir, `${name}.d.ts`, types);
    writeInto(outDir, `${name}.js`, '// Only types.\nexport {};\n');
  }
}
