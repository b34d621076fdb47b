import { finishes, volumes } from '../../tokens/index.ts';
import { apiOf } from '../facts/facts.ts';
import type { Setting } from './draft.ts';
import type { Example, Reference, Subject } from './example.ts';
import { installLine } from './install.ts';
import { detentTagsIn } from './markup.ts';
import { joinPresent } from './print-value.ts';
import { apiReferences, code, markdownTable } from './references.ts';
import { writeSnippets, type Flavour, type Snippet } from './snippets.ts';

export const frameworkNotes = [
  'Import `detent/tokens.css` once. Importing a part or a game registers its element, and is safe on a server.',
  'React 19: use the tags directly. Listen with `onInput`, `onChange` and `onClick`, and to a custom event by its whole name, as in `ondt-press`. Read `event.target.value` or `event.target.checked`.',
  'React 18: use the wrappers from `detent/react/components`, such as `<DtKnob>`, since it sets every prop on a tag as an attribute.',
  'Svelte 5: pass `value` or `checked` and listen with `oninput` or `onchange`. Angular: add CUSTOM_ELEMENTS_SCHEMA, import the stylesheet in styles.css, and give reactive forms a value accessor.',
  'Vue 3: tell the compiler that tags starting with "dt-" are custom elements. `v-model` works on `<dt-knob>` and `<dt-fader>`; for `<dt-switch>`, bind `checked` and listen to `change`.',
  'Controls with a `name` take part in a native form: FormData and validation need no glue code. A form resets to the attributes, so in React, Vue and Svelte also give `defaultValue` or `defaultChecked`.',
];

export const lookNotes = [
  `Set \`data-finish\` on the element or any ancestor: ${finishes.join(', ')}. The first is the default.`,
  `Set \`data-volume\` in the same way: ${volumes.join(', ')}. The first is the default.`,
  'Restyle by overriding custom properties on the element, not by reaching into its shadow root.',
];

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

export function titledTables(references: readonly Reference[]): string {
  return references.map((table) => `${table.title}:\n\n${markdownTable(table)}`).join('\n\n');
}

export function stateList({ states }: Subject): string {
  return bullets(states.map(({ name, shows }) => `${name}: ${shows}`));
}

/** The fence is longer than any run of backticks in the code, which may hold a user's text. */
export function fenced({ language, code: source }: Pick<Snippet, 'language' | 'code'>): string {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${source}${fence}`;
}

export function section(title: string, ...body: (string | undefined)[]): string {
  const text = joinPresent('\n\n', body);
  return text && `## ${title}\n\n${text}`;
}

/** A brief from which a coding assistant can add the example, as it is set now, to an app. */
export function writePrompt(example: Example, setting: Setting): string {
  const { subject } = example;
  const { facts, site, finish = finishes[0], volume = volumes[0] } = setting;
  // A script reads the same in every framework, so a long example gives it once.
  const wanted: Flavour[] = example.behaviour ? ['html'] : ['html', 'javascript', 'react', 'vue'];
  const snippets = writeSnippets(example, setting).filter(({ flavour }) => wanted.includes(flavour));
  const elements = detentTagsIn(example.markup).map((tag) => apiOf(facts, tag));

  const brief = joinPresent('\n\n', [
    `# Add Detent's ${subject.title} to this app`,
    subject.purpose,
    `Detent is a kit of hardware-like web components built on Lit. Use its elements as they are, with the settings in the code below, in the ${finish} finish at the ${volume} volume. Use only the names in this brief.`,
    section(
      'Install',
      'Detent is on no public registry, so never install it by name alone. This line downloads the package into the project and installs that file. Commit the file, since the lockfile points at it. In a new folder, run `npm init -y` first. With pnpm, write `pnpm add` for `npm install`.',
      `\`\`\`sh\n${installLine(site, facts.version)}\n\`\`\``,
    ),
    section(
      'Code',
      example.behaviour
        ? 'In a framework, call the function with the root element once it is mounted, and on unmount call what it returns, if anything.'
        : 'Take the version that fits this app.',
      ...snippets.map((snippet) => `${snippet.label}:\n\n${fenced(snippet)}`),
      bullets([...frameworkNotes, ...(subject.notes ?? [])]),
    ),
    section(
      'API',
      ...elements.map((api) =>
        joinPresent('\n\n', [
          `### \`<${api.tag}>\`, from ${code(api.entry)}`,
          titledTables(apiReferences(api)),
        ]),
      ),
      titledTables(subject.references ?? []),
    ),
    section('States', stateList(subject)),
    section(
      'Tokens',
      bullets([...lookNotes, `The ones that matter here: ${subject.tokens.map(code).join(', ')}.`]),
    ),
    section('Accessibility', bullets(subject.accessibility)),
    section(
      'Check the result',
      bullets([
        `It draws in the ${finish} finish, and the console shows no error or warning.`,
        ...subject.checks,
      ]),
    ),
  ]);
  return `${brief}\n`;
}
