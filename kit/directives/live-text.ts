import { html, isServer, type TemplateResult } from 'lit';

/** Text that changes. A page translator replaces the node that Lit would write to, so each text gets a new one. */
export function liveText(text: string): TemplateResult | string {
  return isServer || !text ? text : html`<bdi .textContent=${text}></bdi>`;
}
