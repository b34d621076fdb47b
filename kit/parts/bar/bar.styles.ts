import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';

export const barStyles = css`
  :host {
    display: inline-grid;
    vertical-align: middle;
    width: 98px;
    height: 8px;
  }

  div {
    display: flex;
    gap: min(2px, 2%);
    min-width: 0;
    filter: var(--_segments, none);
  }

  i {
    flex: 1;
    border-radius: 1px;
    background: currentColor;
    opacity: calc(${token.materialGhost} * 1.2);
  }

  [part~='lit'] {
    opacity: 1;
  }

  @media (forced-colors: active) {
    div {
      filter: none;
    }

    i {
      background: CanvasText;
    }
  }
`;
