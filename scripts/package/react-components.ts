/** Writes `detent/react/components`: a wrapper for each element, since React 18 sets props as attributes. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { camelCase } from '../../stories/copy/markup.ts';
import { internalFolder } from './code.ts';
import { elementEntries, projectRoot } from './entries.ts';
import { elementsOf } from './manifest.ts';
import { writeInto } from './write.ts';

/** The one folder that `sideEffects` in package.json leaves out, so that a bundler drops unused wrappers and their elements. */
const folder = 'react';

/** Each event that the wrapper listens for itself, by its prop. React handles the rest, such as `click`. */
function eventProps({ events = [] }: CustomElementDeclaration): Record<string, string> {
  const own = events.map(({ name }) => name).filter((name) => /^(dt-.+|input|change)$/.test(name));
  return Object.fromEntries(own.map((name) => [camelCase(`on-${name}`), name]));
}

function wrapper(element: CustomElementDeclaration): string {
  const { name, tagName } = element;
  const entry = elementEntries().find(({ tag }) => tag === tagName)?.name;
  return `import * as React from 'react';
import { createComponent } from './create-component.js';
import { ${name} as Element } from '../${entry}.js';

export const ${name} = createComponent({
  react: React,
  tagName: '${tagName}',
  displayName: '${name}',
  elementClass: Element,
  events: ${JSON.stringify(eventProps(element))},
});
`;
}

function types(elements: CustomElementDeclaration[]): string {
  const declarations = elements.map((element) => {
    const { name, tagName, description = '' } = element;
    return `/** ${description.replaceAll('\n', ' ')} */
export declare const ${name}: Wrapper<HTMLElementTagNameMap['${tagName}'], Own.${name}Props, ${JSON.stringify(eventProps(element))}>;`;
  });
  return `import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type * as Own from '../${internalFolder}/props.js';
import type {} from '../react.js';

type Listeners<Element, Events extends Record<string, keyof HTMLElementEventMap>> = {
  [Prop in keyof Events]?: (event: HTMLElementEventMap[Events[Prop]] & { target: Element }) => void;
};

type Wrapper<Element, Given, Events extends Record<string, keyof HTMLElementEventMap>> = ForwardRefExoticComponent<
  Omit<Given, \`\${string}-\${string}\`> &
    Listeners<Element, Events> &
    Omit<HTMLAttributes<Element>, keyof Given | keyof Events> &
    RefAttributes<Element>
>;

${declarations.join('\n')}
export {};
`;
}

/** Lit's helper travels in the package: as a dependency it would bring React's types to every user. */
function copyHelper(outDir: string): void {
  const read = (file: string): string =>
    readFileSync(path.join(projectRoot, 'node_modules/@lit/react', file), 'utf8');
  const code = read('create-component.js').replace(/^\/\/# sourceMappingURL.*/m, '');
  writeInto(outDir, `${folder}/create-component.js`, code);
  writeInto(outDir, `${folder}/LICENSE-lit`, read('LICENSE'));
}

export function buildReactComponents(outDir: string, manifest: Package): void {
  const elements = elementsOf(manifest);
  for (const element of elements) writeInto(outDir, `${folder}/${element.tagName}.js`, wrapper(element));
  const exported = elements.map(({ name, tagName }) => `export { ${name} } from './${tagName}.js';\n`);
  writeInto(outDir, `${folder}/components.js`, exported.join(''));
  writeInto(outDir, `${folder}/components.d.ts`, types(elements));
  copyHelper(outDir);
}
