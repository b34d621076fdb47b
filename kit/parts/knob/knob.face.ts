/** The knob as it is drawn. Turning it moves one pointer-sized layer; its shading stays as it was painted. */
import { html, type TemplateResult } from 'lit';

/**
 * The knurl is the dashes of a stroke, which are antialiased where a conic gradient could only blur. One circle
 * has the left flank of every groove and its mirror image the right, each darker as it turns from the light.
 */
export function knobFace(): TemplateResult {
  return html`<div id="body" class="stack">
    <div class="stack" part="grip">
      <svg id="knurl" viewBox="-50 -50 100 100" aria-hidden="true">
        <linearGradient id="flank" x2="0.75" y2="0.65">
          <stop stop-opacity="0.22" />
          <stop offset="1" stop-opacity="0.95" />
        </linearGradient>
        <circle r="44" pathLength="360" stroke="url(#flank)" />
        <circle r="44" pathLength="360" stroke="url(#flank)" />
      </svg>
    </div>
    <div id="bevel"></div>
    <div id="cap" part="cap"></div>
  </div>`;
}
