import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow, mix } from '../../styles/light.ts';

const rule = mix(token.colorLit, 110, token.materialGhost);
const lines = css`${rule} 1px, transparent 0`;

export const scopeStyles = css`
  :host {
    --_mask: 7px;
    display: inline-block;
    vertical-align: middle;
    width: 224px;
    max-width: 100%;
    aspect-ratio: 7 / 4;
    border-radius: min(var(--dt-radius-inner, ${token.radiusWindow}), 14px);
    background: radial-gradient(65% 85% in srgb, ${glow(token.colorLit, 15)}, transparent) ${token.colorGlass};
    /* A canvas keeps its colours when they are forced, so its ground must too. */
    forced-color-adjust: none;
  }

  canvas {
    position: absolute;
    inset: 12px;
    width: calc(100% - 24px);
    height: calc(100% - 24px);
  }

  /* The graticule: ten divisions by six, with fine ticks along the two axes. */
  :host(:not([variant='spectrum'])) canvas {
    background:
      linear-gradient(90deg, ${lines}) 0 50% / 2% 4px repeat-x,
      linear-gradient(${lines}) 50% 0 / 4px calc(100% / 24) repeat-y,
      linear-gradient(90deg, ${lines}) 0 0 / 10% 100%,
      linear-gradient(${lines}) 0 0 / 100% calc(100% / 6);
    box-shadow: 1px 1px ${rule};
  }
`;
