import { apiOf, type Facts } from '../../facts/facts.ts';
import { bind, withResetValues } from '../bindings.ts';
import type { Draft, Setting } from '../draft.ts';
import { camelCase, detentTagsIn, mapElements, type Attributes, type Markup } from '../markup.ts';
import { binding, dialects, escapeTemplate, printMarkup } from '../print-markup.ts';
import { indent } from '../print-value.ts';
import { imports, installComment, lines, paragraphs } from './pieces.ts';

interface Wiring {
  markup: Markup;
  hooks?: string;
  body?: string;
}

/** `besideDefault` goes on each control that is given a default. */
function wire({ markup, script, control }: Draft, besideDefault: Attributes): Wiring {
  if (script) {
    return {
      markup: { ...markup, attributes: { ...markup.attributes, ...binding('ref={root}') } },
      hooks: 'useEffect, useRef',
      body: lines(
        `const root = useRef<HTMLElementTagNameMap['${markup.tag}']>(null);`,
        `useEffect(() => ${script.name}(root.current!), []);`,
      ),
    };
  }
  if (!control) return { markup };
  const { property, defaultProperty, event, initial } = control;
  const setter = camelCase(`set-${property}`);
  const attributes = binding(
    `${property}={${property}}`,
    `${camelCase(`on-${event}`)}={(event) => ${setter}(event.target.${property})}`,
    // React resets a form after its action, which would part the control from its state.
    `${defaultProperty}={${property}}`,
  );
  return {
    markup: bind(markup, control, { ...attributes, ...besideDefault }),
    hooks: 'useState',
    body: `const [${property}, ${setter}] = useState(${initial});`,
  };
}

function component(drafted: Draft, setting: Setting, { markup, hooks, body }: Wiring, taken: string): string {
  const { name, constants, css, script } = drafted;
  const printed = printMarkup(markup, dialects.jsx);
  const jsx = css ? `<>\n  <style>{styles}</style>\n${indent(printed)}\n</>` : printed;
  const result = jsx.includes('\n') ? `return (\n${indent(jsx)}\n);` : `return ${jsx};`;
  return paragraphs(
    "'use client';",
    lines(installComment(setting), hooks && `import { ${hooks} } from 'react';`, taken),
    ...constants,
    css && `const styles = \`\n${indent(escapeTemplate(css))}\n\`;`,
    script?.typescript,
    `export default function ${name}() {\n${indent(paragraphs(body, result))}\n}`,
  );
}

/** React 19 takes the tags as they are. */
export function reactComponent(drafted: Draft, setting: Setting): string {
  // React's server prints a default's name on a custom element, and its client then takes it for a stray.
  const besideDefault = { suppressHydrationWarning: true };
  const wiring = wire(drafted, besideDefault);
  const markup = withResetValues(wiring.markup, setting.facts, besideDefault);
  const taken = lines(imports(drafted), "import 'detent/react';");
  return component(drafted, setting, { ...wiring, markup }, taken);
}

function withWrappers(markup: Markup, facts: Facts): Markup {
  return mapElements(markup, (element) => {
    const api = facts.elements[element.tag];
    if (!api) return element;
    const named = Object.entries(element.attributes).map(([name, value]) => [
      api.attributes.find((attribute) => attribute.name === name)?.property ?? name,
      value,
    ]);
    return { ...element, tag: api.className, attributes: Object.fromEntries(named) };
  });
}

/** React 18 would set every prop as an attribute, so it takes the wrappers. */
export function react18Component(drafted: Draft, setting: Setting): string {
  const { facts } = setting;
  const wiring = wire(drafted, {});
  const wrappers = detentTagsIn(drafted.markup).map((tag) => apiOf(facts, tag).className);
  const taken = lines(
    imports({ stylesheets: drafted.stylesheets, entries: [] }),
    `import { ${wrappers.sort().join(', ')} } from 'detent/react/components';`,
  );
  const markup = withWrappers(withResetValues(wiring.markup, facts), facts);
  return component(drafted, setting, { ...wiring, markup }, taken);
}
