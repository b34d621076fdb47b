import { html, type TemplateResult } from 'lit';
import { define } from '../../kit/controllers/define.ts';
import type { Example } from '../copy/example.ts';
import { camelCase, elementsIn, h, type Markup } from '../copy/markup.ts';
import { repeatable, underCapture } from './capture.ts';

function build({ tag, attributes, children }: Markup): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'object') Object.assign(element, { [camelCase(name)]: value });
    else element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.map((child) => (typeof child === 'string' ? child : build(child))));
  return element;
}

function movesByItself(markup: Markup): boolean {
  return elementsIn(markup).some(({ attributes }) => attributes.marquee ?? attributes.blink);
}

function holdGames(root: HTMLElement): void {
  for (const element of root.querySelectorAll('*')) {
    if ('hooks' in element) (Object.assign(element, repeatable).hooks as { hold(): void }).hold();
  }
}

class LiveExample extends HTMLElement {
  #example: Example | undefined;
  #built = '';
  #stop: (() => void) | undefined;

  set example(example: Example) {
    const wanted = JSON.stringify([example.markup, example.css, example.behaviour?.file]);
    if (wanted === this.#built) return;
    this.#built = wanted;
    this.#example = example;
    if (this.isConnected) this.connectedCallback();
  }

  connectedCallback(): void {
    this.disconnectedCallback();
    if (!this.#example) return;
    const { markup, css, behaviour } = this.#example;
    const root = build(markup);
    if (underCapture && movesByItself(markup)) root.dataset.motion = 'reduce';
    this.replaceChildren(...(css ? [build(h('style', {}, css))] : []), root);
    if (underCapture) holdGames(root);
    this.#stop = behaviour?.run(root) ?? undefined;
  }

  disconnectedCallback(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}

define('manual-example', LiveExample);

declare global {
  interface HTMLElementTagNameMap {
    'manual-example': LiveExample;
  }
}

/** The example itself, built from the markup that its snippets print, and rebuilt only when that changes. */
export function liveExample(example: Example): TemplateResult {
  return html`<manual-example .example=${example}></manual-example>`;
}
