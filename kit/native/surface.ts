import { unsafeCSS, type CSSResult } from 'lit';

/**
 * A selector for these elements inside a panel or a `.dt-surface`. It has no specificity, so the rules
 * here go by their order, and any rule of the page's own wins.
 */
export function onSurface(selector: string): CSSResult {
  return unsafeCSS(`:where(dt-panel, .dt-surface) :where(${selector})`);
}
