import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { shine, sunk } from './light.ts';

/** A display let into the case, under glass. */
export const windowStyles = css`
  :host {
    display: block;
    position: relative;
    isolation: isolate;
    /* Important, or a page's * { padding: 0 } would win. */
    padding: var(--dt-space-window, 10px 14px) !important;
    border-radius: var(--dt-radius-inner, ${token.radiusWindow});
  }

  [part='glass'] {
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
    background: linear-gradient(158deg, ${shine(9)}, ${shine(2.5)} 33%, transparent 33.3%);
    box-shadow:
      ${sunk()},
      inset 0 -1px 0 ${shine(9)};
  }

  ::slotted([data-ghost]) {
    opacity: calc(${token.materialGhost} * 1.3);
  }

  @media (forced-colors: active) {
    [part='glass'] {
      background: none;
      border: 1px solid CanvasText;
    }
  }
`;
