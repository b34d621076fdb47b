/** What a server draws of the tabs: blank keys, on which each child prints its own `data-tab`. */
import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { labelType } from '../../styles/part.styles.ts';
import { overriding, styleElement } from '../../styles/stand-in.ts';
import { mostTabs, otherThan } from './tabs.styles.ts';

/** The stylesheet counts the children into `--_children`, and that many keys are shown. */
function keyRules(place: number): string {
  return `
    button:nth-of-type(${place}) span { anchor-name: --key-${place} }
    ::slotted(:nth-child(${place} of [data-tab]))::before { position-anchor: --key-${place} !important }
    @container style(--_children: ${place}) { .bank button:nth-of-type(-n + ${place}) { display: grid } }`;
}

function legendRules(shown: number): string {
  return overriding(css`
    @supports (anchor-name: --key) {
      /* A child with no box could print nothing, so it gets an empty one. The stylesheet hides what is in it. */
      slot[data-shown]${unsafeCSS(otherThan(shown))} {
        --_folded: 1;
        all: unset;
        position: fixed;
        inset: 0 auto auto 0;
        width: 0;
        height: 0;
        overflow: clip;
        visibility: hidden;
        interactivity: inert;
      }

      /* It has no width if it cannot reach its key, as from a child with a transform. */
      ::slotted([data-tab])::before {
        all: unset;
        content: attr(data-tab) / '';
        position: fixed;
        top: anchor(center);
        left: anchor(left);
        width: anchor-size(width, 0px);
        max-height: 2.4em;
        overflow: clip;
        translate: 0 -50%;
        color: ${token.colorKeyInk};
        ${labelType(token.sizeLegend)}
        overflow-wrap: anywhere;
        white-space: normal;
        text-align: center;
        text-shadow: none;
        visibility: visible;
        pointer-events: none;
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

    /* A name shows while its anchor does, so a thin one hides it as it leaves a scrolling box. */
    span {
      width: 100%;
      height: 2px;
    }
  `;
  return html`${styleElement([String(keys), legendRules(shown), ...places.map(keyRules)])}
  ${places.map((place) => html`<button class=${place === shown + 1 ? 'chosen' : ''} inert><span></span></button>`)}`;
}
