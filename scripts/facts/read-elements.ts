import type { Attribute, ClassMethod, CustomElementDeclaration } from 'custom-elements-manifest';
import { elementEntries } from '../package/entries.ts';
import { elementsOf, readManifest } from '../package/manifest.ts';
import { camelCase } from '../../stories/copy/markup.ts';
import type { ApiEntry, Binding, ElementApi } from '../../stories/facts/facts.ts';

type Documented = Pick<Attribute, 'name' | 'description' | 'type' | 'default'>;

/** Types that the source works out for each game, as a reader would name them. */
const plainTypes: Record<string, string> = {
  "OptionsOf<Types>['messages']": 'Record<string, string>',
  'HooksOf<Types>': 'Hooks',
};

function entry({ name, description = '', type, default: initial }: Documented): ApiEntry {
  const text = type?.text.replace(/\s+/g, ' ').replace(/^\| | \| undefined$/g, '');
  return {
    name,
    description: description.replace(/\s*\n\s*/g, ' '),
    type: plainTypes[text ?? ''] ?? text,
    default: initial,
  };
}

function signatureOf({ name, parameters = [], return: result }: ClassMethod): string {
  const typed = parameters.map((parameter) => {
    const isOptional = parameter.optional ?? parameter.default !== undefined;
    const type = parameter.type?.text ?? (Number.isFinite(Number(parameter.default)) ? 'number' : 'unknown');
    return `${parameter.name}${isOptional ? '?' : ''}: ${type}`;
  });
  return `${name}(${typed.join(', ')}): ${result?.type?.text ?? 'void'}`;
}

/** As on a native input, what the visitor changes has a default beside it: `value` and `defaultValue`. */
function readBindings({ members = [] }: CustomElementDeclaration): Binding[] {
  return members.flatMap((member) => {
    const defaultProperty = camelCase(`default-${member.name}`);
    if (member.kind !== 'field' || !members.some(({ name }) => name === defaultProperty)) return [];
    const type = /boolean|number/.exec(member.type?.text ?? '')?.[0] ?? 'string';
    return { property: member.name, defaultProperty, type };
  });
}

function readElement(tag: string, entryName: string, declaration: CustomElementDeclaration): ElementApi {
  const {
    attributes = [],
    members = [],
    events = [],
    slots = [],
    cssParts = [],
    cssProperties = [],
  } = declaration;
  const shown = members.filter(({ description }) => description);
  return {
    tag,
    entry: `detent/${entryName}`,
    className: declaration.name,
    bindings: readBindings(declaration),
    description: declaration.description?.replace(/\s*\n\s*/g, ' ') ?? '',
    attributes: attributes.map((attribute) => ({ ...entry(attribute), property: attribute.fieldName })),
    properties: shown
      .filter(({ kind, name }) => kind === 'field' && !attributes.some(({ fieldName }) => fieldName === name))
      .map(entry),
    methods: shown.flatMap((member) => {
      if (member.kind !== 'method') return [];
      return entry({ name: signatureOf(member), description: member.description });
    }),
    events: events.map(entry),
    slots: slots.map(entry),
    cssParts: cssParts.map(entry),
    cssProperties: cssProperties.map(entry),
  };
}

/** The public elements, by tag. */
export function readElements(): Record<string, ElementApi> {
  const declarations = elementsOf(readManifest());
  const elements = elementEntries().flatMap(({ tag, name }) =>
    declarations
      .filter(({ tagName }) => tagName === tag)
      .map((declaration) => readElement(tag, name, declaration)),
  );
  return Object.fromEntries(elements.map((api) => [api.tag, api]));
}
