import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import '../../kit/index.ts';

export function renderMarkup(markup: string) {
  // oxlint-disable-next-line lit/binding-positions, lit/no-invalid-html
  return collectResultSync(render(html`${unsafeStatic(markup)}`));
}
