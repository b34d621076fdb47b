import type { Attribute, ClassMember, CustomElementDeclaration, Package } from 'custom-elements-manifest';
import type { ApiEntry, ElementApi } from './facts.ts';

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

function isPublic(member: ClassMember): boolean {
  return (member.privacy ?? 'public') === 'public' && !member.static && Boolean(member.description);
}

function readElement(tag: string, file: string, declaration: CustomElementDeclaration): ElementApi {
  const {
    attributes = [],
    members = [],
    events = [],
    slots = [],
    cssParts = [],
    cssProperties = [],
  } = declaration;
  const folder = file.includes('/kit/') ? 'kit' : 'originals';
  const shown = members.filter(isPublic);
  return {
    tag,
    entry: `detent/${folder}/${tag.slice('dt-'.length)}`,
    description: declaration.description?.replace(/\s*\n\s*/g, ' ') ?? '',
    attributes: attributes.map((attribute) => ({ ...entry(attribute), property: attribute.fieldName })),
    properties: shown
      .filter(({ kind, name }) => kind === 'field' && !attributes.some(({ fieldName }) => fieldName === name))
      .map(entry),
    methods: shown.flatMap((member) => {
      if (member.kind !== 'method') return [];
      const parameters = (member.parameters ?? []).map(({ name }) => name).join(', ');
      return entry({ name: `${member.name}(${parameters})`, description: member.description });
    }),
    events: events.filter(({ description }) => description).map(entry),
    slots: slots.map(entry),
    cssParts: cssParts.map(entry),
    cssProperties: cssProperties.map(entry),
  };
}

/** The public elements of a custom-elements manifest, by tag. */
export function readElements({ modules }: Package): Record<string, ElementApi> {
  const elements = modules.flatMap(({ path, declarations = [] }) =>
    (declarations as CustomElementDeclaration[]).flatMap((declaration) =>
      declaration.tagName ? readElement(declaration.tagName, path, declaration) : [],
    ),
  );
  return Object.fromEntries(elements.map((api) => [api.tag, api]));
}
