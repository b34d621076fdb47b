import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow } from '../../styles/light.ts';

export const matrixStyles = css`
  :host {
    padding: var(--dt-space-window, 5px) !important;
    background: radial-gradient(closest-corner, ${glow(token.colorMatrix, 4)}, transparent)
      ${token.colorGlass};
    /* A canvas keeps its colours when they are forced, so its ground must too. */
    forced-color-adjust: none;
  }

  canvas {
    display: block;
    width: 100%;
    max-height: 100%;
    /* Its own pixel size follows its layout, and must not feed back into it. */
    contain: size;
  }
`;
