/** The fader as it is drawn. Sliding it moves one cap-sized layer; its shading stays as it was painted. */
import { html, type TemplateResult } from 'lit';

export function faderTrack(): TemplateResult {
  return html`<div part="track"></div>`;
}

/** The carriage is as long as the cap's travel and paints nothing, so a percentage of it is a position. */
export function faderCap(): TemplateResult {
  return html`<div id="carriage"><div part="cap"></div></div>`;
}

/** Puts the cap at `position`, from 0 to 1. */
export function slideFader(root: ParentNode, position: number, vertical: boolean): void {
  const transform = vertical ? `translateY(${-100 * position}%)` : `translateX(${100 * (position - 1)}%)`;
  root.querySelector<HTMLElement>('#carriage')?.style.setProperty('transform', transform);
}
