import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { undrawn, type FirstPaint } from '../../styles/first-paint.ts';
import { labelType, typeSize } from '../../styles/part.styles.ts';
import { selectorStyles } from './selector.styles.ts';

/** The options stand in for the keys or the legends, and so give it the width that those will. */
export const firstPaint: FirstPaint = {
  styles: [controlStyles, selectorStyles],
  after: "[part='label']",
  plain: css`
    :host {
      position: relative;
      grid-template-columns: none;
      grid-auto-columns: minmax(${token.sizeKey}, 1fr);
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
      margin: calc(14px * ${undrawn} + 1px) 1.5px 3px !important;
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
      grid-auto-columns: minmax(52px, 1fr);
    }

    :host([variant='slide']) ::slotted(option) {
      min-height: 0;
      margin: 0 !important;
      padding: 0 4px calc((${token.sizeKey} + 6px) * ${undrawn}) !important;
      border-radius: 0;
      background: linear-gradient(${token.colorWell} 0 0) 0 100% / 100% calc(${token.sizeKey} * ${undrawn})
        no-repeat;
      color: inherit;
      ${labelType()}
      letter-spacing: 0.06em;
    }

    :host([variant='rotary']) {
      grid-auto-columns: 1fr;
    }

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
