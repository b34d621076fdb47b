import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { countChildren, undrawn, type FirstPaint } from '../../styles/first-paint.ts';
import { labelType, typeSize } from '../../styles/part.styles.ts';
import { mostOptions, selectorStyles } from './selector.styles.ts';

const columns = css`max(1, var(--_children) * ${undrawn})`;

/** The options stand in for the keys or the legends, and so give it the width that those will. */
export const firstPaint: FirstPaint = {
  styles: [controlStyles, selectorStyles],
  after: "[part='label']",
  plain: css`
    ${countChildren('option', mostOptions)}

    /* WebKit gives an option no box, so the tracks hold the least size by themselves. */
    :host {
      position: relative;
      grid-template: minmax(calc(${token.sizeKey} + 14px), auto) /
        repeat(${columns}, minmax(${token.sizeKey}, 1fr));
      column-gap: 0;
    }

    :host([label]) {
      padding-bottom: calc((6px + 1.2 * ${typeSize()}) * ${undrawn}) !important;
    }

    :host::after {
      content: attr(label);
      position: absolute;
      inset: auto 0 0;
    }

    ::slotted(option) {
      box-sizing: border-box;
      grid-row: 1;
      display: grid;
      place-items: center;
      min-height: calc(${token.sizeKey} - 4px);
      margin: 15px 1.5px 3px !important;
      padding: 0 0.6em !important;
      border-radius: 4px;
      background: var(--_face);
      color: ${token.colorKeyInk};
      ${labelType(token.sizeLegend)}
      white-space: normal;
    }

    ::slotted(option[data-icon]) {
      contain: inline-size;
      overflow: hidden;
      color: transparent;
    }

    :host([variant='slide']) {
      grid-template: minmax(calc(${token.sizeKey} + 6px + 1.2 * ${typeSize()}), auto) /
        repeat(${columns}, minmax(52px, 1fr));
    }

    :host([variant='slide']) ::slotted(option) {
      min-height: 0;
      margin: 0 !important;
      padding: 0 4px calc(${token.sizeKey} + 6px) !important;
      border-radius: 0;
      background: linear-gradient(${token.colorWell} 0 0) 0 100% / 100% ${token.sizeKey} no-repeat;
      color: inherit;
      ${labelType()}
      letter-spacing: 0.06em;
    }

    :host([variant='slide']) ::slotted(option[data-icon]) {
      height: calc(${token.sizeKey} + 26px);
      color: transparent;
    }

    :host([variant='rotary']) {
      grid-template: none / 1fr;
    }

    ::slotted(:not(option)),
    :host([variant='rotary']) ::slotted(option) {
      display: none;
    }

    :host([variant='rotary'])::before {
      content: '';
      min-width: calc(var(--_knob) + 96px);
      height: calc(var(--_knob) + 40px);
      background: radial-gradient(closest-side, var(--_face) 98%, transparent) 50% 28px / var(--_knob)
        var(--_knob) no-repeat;
    }
  `,
};
