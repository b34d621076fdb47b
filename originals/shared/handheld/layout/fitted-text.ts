import { html, type TemplateResult } from 'lit';

/** A capital of the label face with its spacing, as a share of the font size. It errs on the wide side. */
const letterWidth = 0.6;

/** East Asian characters are about as wide as two capitals. */
function lengthOf(text: string): number {
  return text.replace(/[\u1100-\u11ff\u2e80-\uffff]/g, '..').length;
}

/** The longest line, once the text is broken at its best space. */
function longestOfTwo(text: string): number {
  const breaks = Array.from(text.matchAll(/ /g), ({ index }) =>
    Math.max(lengthOf(text.slice(0, index)), lengthOf(text.slice(index + 1))),
  );
  return Math.min(lengthOf(text), ...breaks);
}

/** Words that take a second line, and then smaller type, rather than be wider than `width` pixels. */
export function fittedText(text: string, width: number, lines: 1 | 2): TemplateResult {
  const size = width / (letterWidth * (lines === 1 ? lengthOf(text) : longestOfTwo(text)));
  return html`<span
    class="legend"
    .style=${`--_fit: ${size.toFixed(1)}px; max-width: ${width}px`}
    .textContent=${text}
  ></span>`;
}
