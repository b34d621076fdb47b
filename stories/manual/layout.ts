import { html, nothing, type TemplateResult } from 'lit';
import facts from 'virtual:detent/facts';
import type { Reference } from '../copy/example.ts';
import type { Globals } from '../stage/looks.ts';
import { inLooks } from '../stage/stage.ts';
import { docsAddress } from './addresses.ts';
import { inline, paragraphs } from './markdown.ts';

export function page(...content: unknown[]): TemplateResult {
  return html`<main class="manual">
    ${content}
    <footer class="colophon">
      <a href=${docsAddress('welcome')}>Detent</a>
      <span>Version ${facts.version}</span>
      <span>${facts.licence} licence</span>
    </footer>
  </main>`;
}

/** `title` is a story's title, such as "Kit/Key". `mark` is its name in code. */
export function masthead({
  title,
  lede,
  mark,
}: {
  title: string;
  lede?: string;
  mark?: string;
}): TemplateResult {
  const [name, chapter = 'Detent'] = title.split('/').reverse();
  return html`<header class="masthead">
    <p class="eyebrow">${chapter}${mark ? html`<code>${mark}</code>` : nothing}</p>
    <h1>${name}</h1>
    ${lede ? html`<p class="lede">${inline(lede)}</p>` : nothing}
  </header>`;
}

export type Section = TemplateResult & { title: string };

function anchorOf(title: string): string {
  return title.toLowerCase().replace(/\W+/g, '-');
}

function numbered(title: string, kind: string, content: unknown[]): Section {
  const template = html`<section class=${kind}>
    <h2 id=${anchorOf(title)}>${title}</h2>
    <div class="section-body">${content}</div>
  </section>`;
  return { ...template, title };
}

/** The sections of a long page, under a list of links to them. */
export function withContents(...sections: Section[]): TemplateResult {
  return html`<nav class="contents" aria-label="Contents">
      ${sections.map(({ title }) => html`<a href="#${anchorOf(title)}">${title}</a>`)}
    </nav>
    ${sections}`;
}

/** A numbered section with its heading in the margin. */
export function section(title: string, ...content: unknown[]): Section {
  return numbered(title, 'section', content);
}

/** A numbered section that takes the page's whole width. */
export function spread(title: string, ...content: unknown[]): Section {
  return numbered(title, 'section spread', content);
}

export function prose(...texts: readonly string[]): TemplateResult {
  return html`<div class="prose">${paragraphs(texts.join('\n\n'))}</div>`;
}

export function notes(items: readonly string[]): TemplateResult {
  return html`<ul class="notes prose">
    ${items.map((item) => html`<li>${inline(item)}</li>`)}
  </ul>`;
}

export function steps(items: readonly string[]): TemplateResult {
  return html`<ol class="steps prose">
    ${items.map((item) => html`<li>${inline(item)}</li>`)}
  </ol>`;
}

/** A cell that is a string is Markdown. The first cell of a row names it. */
export function table(columns: readonly string[], rows: readonly unknown[][], kind = ''): TemplateResult {
  const cell = (content: unknown): unknown => (typeof content === 'string' ? inline(content) : content);
  return html`<div class="scroller prose ${kind}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, ...rest]) =>
            html`<tr>
              <th scope="row">${cell(name)}</th>
              ${rest.map((content, index) => html`<td data-column=${columns[index + 1] ?? ''}>${content === '' ? nothing : cell(content)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function reference({ columns, rows }: Reference): TemplateResult {
  return table(columns, rows, 'reference');
}

export function datasheet(entries: Record<string, unknown>): TemplateResult {
  return html`<dl class="datasheet">
    ${Object.entries(entries).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** Something on show, in the looks of the toolbar. */
export function plate(globals: Globals, draw: () => unknown): TemplateResult {
  return html`<div class="plate">${inLooks(globals, draw)}</div>`;
}

export interface Card {
  name: string;
  address: string;
  words: string;
  picture: unknown;
}

export function cards(items: readonly Card[], kind = ''): TemplateResult {
  return html`<div class="cards ${kind}">
    ${items.map(
      ({ name, address, words, picture }) =>
        html`<div class="card">
          ${picture}
          <h3><a href=${address}>${name}</a></h3>
          <p class="prose">${inline(words)}</p>
        </div>`,
    )}
  </div>`;
}
