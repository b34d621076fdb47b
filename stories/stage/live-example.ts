import { html, type TemplateResult } from 'lit';
import facts from 'virtual:detent/facts';
import { define } from '../../kit/controllers/define.ts';
import { nativeCss } from '../../kit/native/native.ts';
import type { Example } from '../copy/example.ts';
import { camelCase, elementsIn, h, mapElements, type Attributes, type Markup } from '../copy/markup.ts';
import { repeatable, underCapture } from './capture.ts';

/** Hears what the visitor has changed by working an element, as its attributes. */
export type OnWorked = (tag: string, changes: Attributes) => void;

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

/** What an element's documented attributes stand at now. */
function settingsOf(element: Element): Attributes {
  const { attributes = [] } = facts.elements[element.localName] ?? {};
  return Object.fromEntries(
    attributes.map(({ name, property = name }) => [name, Reflect.get(element, property)]),
  );
}

function setting(name: string, value: unknown): string {
  return `${name}=${JSON.stringify(value ?? false)}`;
}

/** The settings in which two examples differ, or undefined if they differ in more than settings. */
function differences(old: Example, next: Example): string[] | undefined {
  const shapeOf = ({ markup, css, behaviour }: Example): string =>
    JSON.stringify([
      mapElements(markup, (element) => ({ ...element, attributes: {} })),
      css,
      behaviour?.file,
    ]);
  if (shapeOf(old) !== shapeOf(next)) return undefined;
  const olds = elementsIn(old.markup);
  return elementsIn(next.markup).flatMap(({ attributes }, index) => {
    const were = olds[index]?.attributes ?? {};
    return Object.keys({ ...were, ...attributes })
      .filter((name) => setting(name, attributes[name]) !== setting(name, were[name]))
      .map((name) => setting(name, attributes[name]));
  });
}

class LiveExample extends HTMLElement {
  onWorked: OnWorked | undefined;

  #example: Example | undefined;
  #stop: (() => void) | undefined;
  /** Each element's settings, as it was built or as the visitor last left it. */
  readonly #settings = new WeakMap<Element, Attributes>();
  /** The settings that were reported, and so are about to come back in a new example. */
  readonly #reported = new Set<string>();

  constructor() {
    super();
    this.addEventListener('change', ({ target }) => this.#report(target as Element));
  }

  set example(example: Example) {
    const changes = this.#example && differences(this.#example, example);
    this.#example = example;
    // A part already shows what the visitor did, and building it again would take the focus from it.
    if (changes?.every((change) => this.#reported.delete(change))) return;
    if (this.isConnected) this.connectedCallback();
  }

  #report(element: Element): void {
    const before = this.#settings.get(element);
    if (!before || !this.onWorked) return;
    const now = settingsOf(element);
    const changes = Object.entries(now).filter(([name, value]) => value !== before[name]);
    this.#settings.set(element, now);
    for (const [name, value] of changes) this.#reported.add(setting(name, value));
    this.onWorked(element.localName, Object.fromEntries(changes));
  }

  connectedCallback(): void {
    this.disconnectedCallback();
    if (!this.#example) return;
    const { markup, css, native, behaviour } = this.#example;
    const sheet = (native ? nativeCss : '') + (css ?? '');
    const root = build(markup);
    if (underCapture && movesByItself(markup)) root.dataset.motion = 'reduce';
    this.replaceChildren(...(sheet ? [build(h('style', {}, sheet))] : []), root);
    if (underCapture) holdGames(root);
    this.#reported.clear();
    for (const element of this.onWorked ? this.querySelectorAll('*') : [])
      this.#settings.set(element, settingsOf(element));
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
export function liveExample(example: Example, onWorked?: OnWorked): TemplateResult {
  return html`<manual-example .onWorked=${onWorked} .example=${example}></manual-example>`;
}
