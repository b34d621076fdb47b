/** Every name that a user's code may depend on, one to a line, and the record of those promised so far. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { CustomElementDeclaration } from 'custom-elements-manifest';
import { parseSync } from 'rolldown/utils';
import manifest from '../../package.json' with { type: 'json' };
import { finishes, volumes } from '../../tokens/index.ts';
import { help } from '../../tokens/maker/options.ts';
import { moduleEntries, projectRoot, standaloneEntries } from './entries.ts';
import { elementsOf, readManifest } from './manifest.ts';
import { listTypedNames } from './typed-names.ts';

export const recordFile = path.join(projectRoot, 'tests/package/public-names.txt');

/** Types as well as values. */
function exportsOf(file: string): string[] {
  const { staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  return staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ exportName, moduleRequest }) =>
      exportName.name === null && moduleRequest
        ? exportsOf(path.resolve(file, '..', moduleRequest.value))
        : (exportName.name ?? 'default'),
    );
}

function importNames(): string[] {
  const fixed = Object.keys(manifest.exports).filter((key) => !key.includes('*'));
  return [
    ...fixed.map((key) => `import detent${key.slice(1)}`),
    ...finishes.map((finish) => `import detent/finishes/${finish}.css`),
    ...standaloneEntries().map(({ name }) => `import detent/${name}.js`),
    ...moduleEntries().flatMap(({ name, source }) =>
      exportsOf(path.join(projectRoot, source)).map((exported) => `export detent/${name} ${exported}`),
    ),
  ];
}

function elementNames(element: CustomElementDeclaration): string[] {
  const { tagName, attributes = [], members, events, slots, cssParts, cssProperties } = element;
  const groups = {
    attribute: attributes,
    member: members,
    event: events,
    slot: slots,
    part: cssParts,
    style: cssProperties,
  };
  const words = attributes.flatMap(({ name, type }) =>
    [...(type?.text ?? '').matchAll(/(?:^|\| )'([\w-]+)'/g)].map(([, word]) => `attribute ${name}=${word}`),
  );
  const named = Object.entries(groups).flatMap(([kind, entries = []]) =>
    entries.map(({ name }) => `${kind} ${name || '(default)'}`),
  );
  return [
    `<${tagName}>`,
    `export detent/react/components ${element.name}`,
    ...[...named, ...words].map((name) => `<${tagName}> ${name}`),
  ];
}

function lookNames(): string[] {
  const stylesheet = readFileSync(path.join(projectRoot, 'tokens/generated/tokens.css'), 'utf8');
  return [
    ...finishes.map((finish) => `finish ${finish}`),
    ...volumes.map((volume) => `volume ${volume}`),
    ...[...stylesheet.matchAll(/^\s*(--dt-[\w-]+):/gm)].map(([, token]) => `token ${token}`),
  ];
}

function commandNames(): string[] {
  const flags = [...help.matchAll(/(?<= )--?[a-z]+/g)].map(([flag]) => `command detent finish ${flag}`);
  return [...Object.keys(manifest.bin).map((name) => `command ${name}`), ...flags];
}

/** The tokens must be built first. */
export function listPublicNames(): string[] {
  const elements = elementsOf(readManifest()).flatMap(elementNames);
  const names = [...importNames(), ...elements, ...listTypedNames(), ...lookNames(), ...commandNames()];
  return [...new Set(names)].sort();
}

export function readRecordedNames(): string[] {
  return readFileSync(recordFile, 'utf8').split(/\r?\n/).filter(Boolean);
}
