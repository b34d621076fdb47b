import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';

export const digitsStyles = css`
  :host {
    display: inline-flex;
    vertical-align: middle;
    /* Label type, which a window hands down, is too small for figures. */
    font-size: max(1em, 24px);
  }

  svg {
    flex: none;
    height: 1em;
    overflow: visible;
    fill: currentColor;
    filter: var(--_segments, none);
  }

  /* Fourteen segments are slender, and small cells need fatter ones. The stroke is the same at any size. */
  .slender {
    stroke: currentColor;
    stroke-width: 0.4px;
    vector-effect: non-scaling-stroke;
  }

  [part='unlit'] {
    opacity: calc(${token.materialGhost} * 0.85);
  }

  @media (forced-colors: active) {
    svg {
      filter: none;
    }
  }
`;
