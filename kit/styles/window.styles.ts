import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { maskedScreen } from './screen.ts';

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

  /* What it holds needs no ground of its own. */
  slot {
    --_in-window: none;
  }

  [part='glass'] {
    ${maskedScreen()}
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
