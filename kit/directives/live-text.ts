import { keyed } from 'lit/directives/keyed.js';

/** Text that changes. A page translator replaces the node that Lit would write to, so each text gets a new one. */
export function liveText(text: string | number | null | undefined): unknown {
  return keyed(text, text);
}
