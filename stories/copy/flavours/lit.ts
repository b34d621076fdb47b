import type { Draft, Setting } from '../draft.ts';
import { kebabCase } from '../markup.ts';
import { dialects, escapeTemplate, printMarkup } from '../print-markup.ts';
import { indent, joinPresent } from '../print-value.ts';
import { imports, installComment, lines, lookAssignments, paragraphs } from './pieces.ts';

/** The look goes on the host: the stylesheet's selectors stop at a shadow root, and its properties do not. */
export function litElement(drafted: Draft, setting: Setting): string {
  const { name, markup, look, constants, css, script } = drafted;
  const connected = lines(
    ...lookAssignments('this', look),
    script && 'await this.updateComplete;',
    script && 'this.#stop?.();',
    script && `if (this.isConnected) this.#stop = ${script.name}(this.renderRoot.firstElementChild);`,
  );
  // A document's stylesheet does not reach the native elements in a shadow root.
  const isNative = drafted.stylesheets.includes('native.css');
  const own = css && `css\`\n${indent(escapeTemplate(css))}\n\``;
  const styles = isNative ? `[${joinPresent(', ', ['unsafeCSS(native)', own])}]` : own;
  const tag = kebabCase(name).slice(1);
  const members = paragraphs(
    styles && `static styles = ${styles};`,
    script && '#stop;',
    connected &&
      `${script ? 'async ' : ''}connectedCallback() {\n  super.connectedCallback();\n${indent(connected)}\n}`,
    script && 'disconnectedCallback() {\n  super.disconnectedCallback();\n  this.#stop?.();\n}',
    `render() {\n  return html\`\n${indent(printMarkup(markup, dialects.lit), 2)}\n  \`;\n}`,
  );
  return paragraphs(
    lines(
      installComment(setting),
      `import { LitElement, ${css ? 'css, ' : ''}html${isNative ? ', unsafeCSS' : ''} } from 'lit';`,
      isNative && "import native from 'detent/native.css?inline'; // How Vite gives a file's text.",
      imports({ ...drafted, stylesheets: ['tokens.css'] }),
    ),
    ...constants,
    script?.javascript,
    `class ${name} extends LitElement {\n${indent(members)}\n}`,
    `customElements.define('${tag}', ${name});`,
  );
}
