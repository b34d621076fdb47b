import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { recess } from '../../styles/recess.ts';

export const trayStyles = css`
  :host {
    --_radius: var(--dt-radius-inner, calc(${token.radiusKey} + ${token.spaceTray}));
    --_focus: ${token.colorFocus};
    display: inline-flex;
    align-items: center;
    justify-content: center;
    vertical-align: middle;
    gap: ${token.spaceTray};
    /* Important, or a page's * { padding: 0 } would win. */
    padding: ${token.spaceTray} !important;
    border-radius: var(--_radius);
    color: ${token.colorWellInk};
    ${recess()}
  }

  /* In a finish of its own, it is an insert, and the case does not show through it. */
  :host([data-finish]) {
    --_milled: 0;
  }

  slot {
    --dt-radius-inner: max(0px, var(--_radius) - ${token.spaceTray});
    --_key-radius: var(--dt-radius-inner);
  }

  :host([shape='pill']),
  :host([shape='round']) {
    --_radius: 999px;
  }

  :host([shape='round']) {
    aspect-ratio: 1;
    /* It holds a direction pad, whose left stays on the left. */
    direction: ltr;
    border-radius: 50%;
  }

  :host([shape='pill']) slot,
  :host([shape='round']) slot {
    --_key-radius: initial;
  }

  @media (forced-colors: active) {
    :host {
      outline: 1px solid;
      outline-offset: -1px;
    }
  }
`;
