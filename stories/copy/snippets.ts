import { draft, objectProperties, type Draft, type Setting } from './draft.ts';
import type { Example } from './example.ts';
import { installLine, locateFiles } from './install.ts';
import {
  camelCase,
  elementsIn,
  kebabCase,
  mapElements,
  withAttributes,
  type Attributes,
  type Markup,
} from './markup.ts';
import { binding, dialects, escapeTemplate, escapeText, printMarkup } from './print-markup.ts';
import { indent, joinPresent, printValue } from './print-value.ts';

export type Flavour = 'html' | 'javascript' | 'lit' | 'react' | 'vue';

export interface Snippet {
  flavour: Flavour;
  label: string;
  language: 'html' | 'javascript' | 'jsx';
  code: string;
}

const lines = (...pieces: (string | false | undefined)[]): string => joinPresent('\n', pieces);
const paragraphs = (...pieces: (string | false | undefined)[]): string => joinPresent('\n\n', pieces);

function imports({ entries }: Draft): string {
  return lines(...['detent/tokens.css', ...entries].map((entry) => `import '${entry}';`));
}

function installComment({ site, facts }: Setting): string {
  return `// ${installLine(site, facts.version)}`;
}

function lookAssignments(target: string, look: Draft['look']): string[] {
  return Object.entries(look).map(
    ([name, value]) => `${target}.dataset.${name.replace('data-', '')} = '${value}';`,
  );
}

function replaceElement(root: Markup, target: Markup, attributes: Attributes): Markup {
  if (root === target) return withAttributes(root, attributes);
  const children = root.children.map((child) =>
    typeof child === 'string' ? child : replaceElement(child, target, attributes),
  );
  return { ...root, children };
}

function restingValue({ min = 0, max = 100, endless }: Attributes): number {
  return endless ? 0 : (Number(min) + Number(max)) / 2;
}

/** The state that a lone control holds: its property, the event that changes it, and its first value. */
function stateOf({ tag, attributes }: Markup): { property: string; event: string; initial: string } {
  return tag === 'dt-switch'
    ? { property: 'checked', event: 'change', initial: String(attributes.checked === true) }
    : {
        property: 'value',
        event: 'input',
        initial: printValue(attributes.value ?? restingValue(attributes)),
      };
}

function htmlPage({ markup, entries, css, script }: Draft, title: string, setting: Setting): string {
  const { folder, note } = locateFiles(setting.files ?? 'installed', setting.site, setting.facts.version);
  const files = new Set(entries.map((entry) => /^detent\/originals\/(.+)/.exec(entry)?.[1] ?? 'kit'));
  const { class: rootClass } = markup.attributes;
  const rootSelector = typeof rootClass === 'string' ? `.${rootClass}` : markup.tag;
  const code = paragraphs(
    ...objectProperties(markup).map(
      ({ tag, name, value }) => `document.querySelector('${tag}').${name} = ${printValue(value)};`,
    ),
    // With no bundler, what a script imports from a game comes from its standalone file.
    script?.source.replace(/'detent\/originals\/([^']+)'/g, (_, game) => `'${folder}/standalone/${game}.js'`),
    script && `${script.name}(document.querySelector('${rootSelector}'));`,
  );
  const head = lines(
    '<meta charset="utf-8" />',
    '<meta name="viewport" content="width=device-width, initial-scale=1" />',
    `<title>${escapeText(title)}</title>`,
    `<!-- ${note.replaceAll('\n', '\n     ')} -->`,
    `<link rel="stylesheet" href="${folder}/tokens.css" />`,
    ...[...files].map((file) => `<script type="module" src="${folder}/standalone/${file}.js"></script>`),
    css && `<style>\n${indent(css)}\n</style>`,
  );
  const body = lines(
    printMarkup(markup, dialects.html),
    code && `<script type="module">\n${indent(code)}\n</script>`,
  );
  const page = lines('<head>', indent(head), '</head>', '<body>', indent(body), '</body>');
  return lines('<!doctype html>', '<html lang="en">', indent(page), '</html>');
}

function mountCall({ entries, look }: Draft, options: Record<string, unknown>, setting: Setting): string {
  const given = Object.keys(options).length > 0 ? `, ${printValue(options)}` : '';
  return paragraphs(
    lines(installComment(setting), "import 'detent/tokens.css';", `import { mount } from '${entries[0]}';`),
    lines(`const game = mount(document.body${given});`, ...lookAssignments('game.element', look)),
    lines(
      "game.hooks.on('status', () => console.log(game.hooks.status));",
      '// Later: game.update({ sound: false }) changes an option, and game.destroy() removes the game.',
    ),
  );
}

/** The look goes on the host: the stylesheet's selectors stop at a shadow root, and its properties do not. */
function litElement(drafted: Draft, setting: Setting): string {
  const { name, markup, look, constants, css, script } = drafted;
  const connected = lines(
    ...lookAssignments('this', look),
    script && 'await this.updateComplete;',
    script && 'this.#stop?.();',
    script && `if (this.isConnected) this.#stop = ${script.name}(this.renderRoot.firstElementChild);`,
  );
  const tag = kebabCase(name).slice(1);
  const members = paragraphs(
    css && `static styles = css\`\n${indent(escapeTemplate(css))}\n\`;`,
    script && '#stop;',
    connected &&
      `${script ? 'async ' : ''}connectedCallback() {\n  super.connectedCallback();\n${indent(connected)}\n}`,
    script && 'disconnectedCallback() {\n  super.disconnectedCallback();\n  this.#stop?.();\n}',
    `render() {\n  return html\`\n${indent(printMarkup(markup, dialects.lit), 2)}\n  \`;\n}`,
  );
  return paragraphs(
    lines(
      installComment(setting),
      `import { LitElement, ${css ? 'css, ' : ''}html } from 'lit';`,
      imports(drafted),
    ),
    ...constants,
    script?.source,
    `class ${name} extends LitElement {\n${indent(members)}\n}`,
    `customElements.define('${tag}', ${name});`,
  );
}

/** React and Vue set `value` and `checked` as properties, but a form resets to the attributes. */
function withResetValues(markup: Markup, more: Attributes = {}): Markup {
  if (!elementsIn(markup).some(({ attributes }) => attributes.type === 'reset')) return markup;
  return mapElements(markup, (element) => {
    const { tag, attributes } = element;
    const { checked, value } = attributes;
    if (tag === 'dt-switch' && checked) return withAttributes(element, { defaultChecked: checked, ...more });
    const hasValue = (tag === 'dt-knob' || tag === 'dt-fader') && value !== undefined;
    return hasValue ? withAttributes(element, { defaultValue: value, ...more }) : element;
  });
}

function reactComponent(drafted: Draft, setting: Setting): string {
  const { name, constants, css, script, control } = drafted;
  let { markup } = drafted;
  let hooks: string | undefined;
  let body: string | undefined;
  if (script) {
    markup = withAttributes(markup, binding('ref={root}'));
    hooks = 'useEffect, useRef';
    body = `const root = useRef(null);\nuseEffect(() => ${script.name}(root.current), []);`;
  } else if (control) {
    const { property, event, initial } = stateOf(control);
    const [setter, handler] = event === 'input' ? ['setValue', 'onInput'] : ['setChecked', 'onChange'];
    markup = replaceElement(markup, control, {
      [property]: undefined,
      ...binding(`${property}={${property}}`, `${handler}={(event) => ${setter}(event.target.${property})}`),
      // React resets a form after its action, which would part the control from its state.
      ...binding(`${camelCase(`default-${property}`)}={${property}}`, 'suppressHydrationWarning'),
    });
    hooks = 'useState';
    body = `const [${property}, ${setter}] = useState(${initial});`;
  }
  // React's server prints those two names on a custom element, and its client then takes them for strays.
  const printed = printMarkup(withResetValues(markup, { suppressHydrationWarning: true }), dialects.jsx);
  const jsx = css ? `<>\n  <style>{styles}</style>\n${indent(printed)}\n</>` : printed;
  const result = jsx.includes('\n') ? `return (\n${indent(jsx)}\n);` : `return ${jsx};`;
  return paragraphs(
    lines(installComment(setting), hooks && `import { ${hooks} } from 'react';`, imports(drafted)),
    ...constants,
    css && `const styles = \`\n${indent(escapeTemplate(css))}\n\`;`,
    script?.source,
    `export default function ${name}() {\n${indent(paragraphs(body, result))}\n}`,
  );
}

function vueComponent(drafted: Draft, setting: Setting): string {
  const { constants, css, script, control } = drafted;
  let { markup } = drafted;
  let used: string | undefined;
  let body: string | undefined;
  if (script) {
    markup = withAttributes(markup, binding('ref="root"'));
    used = 'onMounted, onUnmounted, ref';
    body = lines(
      'const root = ref();',
      'let stop;',
      `onMounted(() => (stop = ${script.name}(root.value)));`,
      'onUnmounted(() => stop?.());',
    );
  } else if (control) {
    const { property, initial } = stateOf(control);
    const bound =
      property === 'value'
        ? binding('v-model="value"')
        : binding(':checked="checked"', '@change="checked = $event.target.checked"');
    markup = replaceElement(markup, control, { [property]: undefined, ...bound });
    used = 'ref';
    body = `const ${property} = ref(${initial});`;
  }
  const header = lines(
    installComment(setting),
    "// In vite.config: vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('dt-') } } })",
    used && `import { ${used} } from 'vue';`,
    imports(drafted),
  );
  return paragraphs(
    `<script setup>\n${paragraphs(header, ...constants, script?.source, body)}\n</script>`,
    `<template>\n${indent(printMarkup(withResetValues(markup), dialects.vue))}\n</template>`,
    css && `<style scoped>\n${css}\n</style>`,
  );
}

/** The example as a whole page, a `mount` call (games only), and a Lit, a React and a Vue component. */
export function writeSnippets(example: Example, setting: Setting): Snippet[] {
  const drafted = draft(example, setting);
  const hostless = draft(example, { facts: setting.facts, site: setting.site });
  const { subject, mountOptions } = example;
  const snippets: [Flavour, string, Snippet['language'], string | undefined][] = [
    ['html', 'HTML', 'html', htmlPage(drafted, subject.title, setting)],
    ['javascript', 'JavaScript', 'javascript', mountOptions && mountCall(drafted, mountOptions, setting)],
    ['lit', 'Lit', 'javascript', litElement({ ...hostless, look: drafted.look }, setting)],
    ['react', 'React', 'jsx', reactComponent(drafted, setting)],
    ['vue', 'Vue', 'html', vueComponent(drafted, setting)],
  ];
  return snippets.flatMap(([flavour, label, language, code]) =>
    code ? { flavour, label, language, code: `${code}\n` } : [],
  );
}
