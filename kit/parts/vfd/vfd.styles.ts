import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

export const vfdStyles = css`
  :host {
    --_halo: 0 0 6px ${glow(token.colorLit, 60)};
    color: ${token.colorLit};
    background: radial-gradient(75% 90% at 50% 60%, ${glow(token.colorLit, 11)}, transparent)
      ${token.colorGlass};
    text-shadow: var(--_halo);
    ${labelType()}
  }

  slot {
    --_segments: drop-shadow(0 0 1px ${glow(token.colorLit, 60)}) drop-shadow(var(--_halo));
  }

  :host([flush]) {
    padding: 0 !important;
  }

  :host([flush]) slot {
    display: block;
    height: 100%;
    overflow: hidden;
    border-radius: inherit;
  }

  :host([flush]) ::slotted(canvas) {
    display: block;
    width: 100%;
  }
`;
