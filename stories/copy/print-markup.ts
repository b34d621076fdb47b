import { camelCase, type AttributeValue, type Markup } from './markup.ts';
import { indent, lineWidth, printValue } from './print-value.ts';

/** How one template language spells things. An attribute may print as nothing. */
export interface Dialect {
  text(text: string): string;
  attribute(name: string, value: AttributeValue, element: Markup): string;
  selfCloses: boolean;
}

const voidTags = new Set(['input', 'br', 'hr']);

function entities(text: string, special: RegExp): string {
  const named: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
  return text.replace(special, (character) => named[character] ?? `&#${character.charCodeAt(0)};`);
}

export function escapeText(text: string): string {
  return entities(text, /[&<>\n\r]/g);
}

function htmlAttribute(name: string, value: AttributeValue): string {
  if (typeof value === 'object') return '';
  return value === true ? name : `${name}="${entities(String(value), /[&<"\n\r]/g)}"`;
}

export function escapeTemplate(text: string): string {
  return text.replace(/\\|`|\$\{/g, '\\$&');
}

/** An object is held in a constant of the property's name, which each snippet declares. */
export const dialects = {
  html: { selfCloses: false, text: escapeText, attribute: htmlAttribute },
  lit: {
    selfCloses: false,
    text: (text) => escapeTemplate(escapeText(text)),
    attribute: (name, value) =>
      typeof value === 'object'
        ? `.${camelCase(name)}=\${${camelCase(name)}}`
        : escapeTemplate(htmlAttribute(name, value)),
  },
  jsx: {
    selfCloses: true,
    text: (text) => (/[&<>{}\n\r]|^\s|\s$/.test(text) ? `{${printValue(text)}}` : text),
    attribute(name, value, { tag }) {
      const prop = reactName(name, value, tag);
      if (value === true) return prop;
      if (name === 'style' && typeof value === 'string') return `style={${printValue(styleObject(value))}}`;
      if (typeof value === 'object') return `${prop}={${prop}}`;
      const plain = typeof value === 'string' && !/["&\n\r]/.test(value);
      return plain ? `${prop}="${value}"` : `${prop}={${printValue(value)}}`;
    },
  },
  vue: {
    selfCloses: true,
    text: (text) => entities(text, /[&<>\n\r]|\{(?=\{)/g),
    attribute(name, value, { tag }) {
      if (typeof value === 'object') return `:${name}="${camelCase(name)}"`;
      const isNumber = typeof value === 'number' && tag.includes('-');
      return isNumber ? `:${name}="${value}"` : htmlAttribute(name, value);
    },
  },
  svelte: {
    selfCloses: false,
    text: (text) => entities(text, /[&<>{}\n\r]/g),
    attribute(name, value) {
      if (typeof value === 'object') return `{${camelCase(name)}}`;
      if (typeof value === 'number') return `${name}={${value}}`;
      return value === true ? name : `${name}="${entities(String(value), /[&<"{}\n\r]/g)}"`;
    },
  },
  angular: {
    selfCloses: false,
    text: (text) => escapeTemplate(/[{}@]/.test(text) ? `{{ ${angularString(text)} }}` : escapeText(text)),
    attribute(name, value) {
      if (typeof value === 'object') return `[${camelCase(name)}]="${camelCase(name)}"`;
      const wouldInterpolate = typeof value === 'string' && value.includes('{{');
      return escapeTemplate(
        wouldInterpolate ? `[attr.${name}]="${angularString(value)}"` : htmlAttribute(name, value),
      );
    },
  },
} satisfies Record<string, Dialect>;

/** Angular decodes entities before it looks for its own syntax, so such text goes in a string. */
function angularString(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `'${text.replace(/[{}&<>"'\\\n\r]/g, escape)}'`;
}

function styleObject(style: string): Record<string, string> {
  const declarations = [...style.matchAll(/([\w-]+): *([^;]+)/g)];
  return Object.fromEntries(
    declarations.map(([, name = '', value = '']) => [name.startsWith('--') ? name : camelCase(name), value]),
  );
}

const reactNames: Record<string, string> = { class: 'className', for: 'htmlFor', tabindex: 'tabIndex' };

const nativeReactNames: Record<string, string> = {
  autocomplete: 'autoComplete',
  autofocus: 'autoFocus',
  checked: 'defaultChecked',
  inputmode: 'inputMode',
  maxlength: 'maxLength',
  minlength: 'minLength',
  readonly: 'readOnly',
};

function reactName(name: string, value: AttributeValue, tag: string): string {
  const renamed = reactNames[name];
  if (renamed || /^(data|aria)-/.test(name)) return renamed ?? name;
  // React's server prints a custom element's names as they are given, so they keep the attribute's spelling.
  if (/-|^[A-Z]/.test(tag)) return typeof value === 'object' ? camelCase(name) : name;
  if (name === 'value' && ['input', 'select', 'textarea'].includes(tag)) return 'defaultValue';
  return nativeReactNames[name] ?? camelCase(name);
}

/** An attribute whose name starts with this is a framework's own binding, and is printed as it is. */
const verbatim = '=';

export function binding(...sources: string[]): Record<string, true> {
  return Object.fromEntries(sources.map((source) => [verbatim + source, true]));
}

export function printMarkup(element: Markup, dialect: Dialect, width = lineWidth - 4): string {
  const { tag, children } = element;
  const attributes = Object.entries(element.attributes)
    .map(([name, value]) =>
      name.startsWith(verbatim) ? name.slice(1) : dialect.attribute(name, value, element),
    )
    .filter(Boolean);
  const oneLine = [`<${tag}`, ...attributes].join(' ');
  const fits = oneLine.length < width || attributes.length < 2;
  const opening = fits ? oneLine : `<${tag}\n${indent(attributes.join('\n'))}\n`;

  if (voidTags.has(tag) || (children.length === 0 && dialect.selfCloses)) {
    return `${opening}${fits ? ' ' : ''}/>`;
  }
  const printed = children.map((child) =>
    typeof child === 'string' ? dialect.text(child) : printMarkup(child, dialect, width - 2),
  );
  const inline = `${opening}>${printed.join('')}</${tag}>`;
  const onlyText = children.every((child) => typeof child === 'string');
  if (children.length === 0 || (onlyText && fits && inline.length <= width)) return inline;
  return `${opening}>\n${indent(printed.join('\n'))}\n</${tag}>`;
}
