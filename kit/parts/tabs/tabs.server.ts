/** What a server draws of the tabs: blank keys, on which each child prints its own `data-tab`. */
import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { labelType } from '../../styles/part.styles.ts';
import { overriding, styleElement } from '../../styles/stand-in.ts';
import { mostTabs, otherThan } from './tabs.styles.ts';

/** The stylesheet counts the children into `--_children`, and that many keys are shown. */
function keyRules(place: number): string {
  return `
    button:nth-of-type(${place}) { anchor-name: --key-${place} }
    ::slotted(:nth-child(${place} of [data-tab]))::before { position-anchor: --key-${place} }
    @container style(--_children: ${place}) { .bank button:nth-of-type(-n + ${place}) { display: grid } }`;
}

function legendRules(shown: number): string {
  return overriding(css`
    @supports (anchor-name: --key) {
      /* A child with no box could print nothing, so it gets an empty one. */
      slot[data-shown]${unsafeCSS(otherThan(shown))} {
        all: unset;
        position: fixed;
        inset: 0 auto auto 0;
        width: 0;
        height: 0;
        overflow: clip;
        visibility: hidden;
      }

      /* It has no height if it cannot reach its key, as from a child with a transform. */
      ::slotted([data-tab])::before {
        content: attr(data-tab) / '';
        position: fixed;
        top: anchor(top);
        left: anchor(left);
        display: grid;
        place-items: center;
        box-sizing: border-box;
        width: anchor-size(width);
        height: anchor-size(height, 0px);
        overflow: clip;
        padding: 0 0.6em;
        color: ${token.colorKeyInk};
        ${labelType(token.sizeLegend)}
        overflow-wrap: anywhere;
        text-align: center;
        visibility: visible;
      }
    }
  `);
}

export function drawKeys(shown: number): TemplateResult {
  const places = Array.from({ length: mostTabs }, (_, index) => index + 1);
  const keys = css`
    /* Not every browser has an anchor follow its translate. */
    .bank button {
      display: none;
      top: var(--_drop);
      translate: none;
    }
  `;
  return html`${styleElement([String(keys), ...places.map(keyRules), legendRules(shown)])}
  ${places.map((place) => html`<button class=${place === shown + 1 ? 'chosen' : ''} inert></button>`)}`;
}
