import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { mix, shade } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

const backlight = css`var(--_glow) * ${token.materialBacklit}`;
const daylight = css`var(--_depth) * (1 - ${token.materialBacklit})`;

export const lcdStyles = css`
  :host {
    /* Dark figures float above their reflector and cast a shadow on it. Bright ones glow. */
    --_cast: 0.5px 1.8px 0.7px ${mix(token.colorLcdInk, 24, daylight)};
    --_halo: 0 0 4px ${mix(token.colorLcdInk, 45, backlight)};
    color: ${token.colorLcdInk};
    background:
      radial-gradient(70% 120% at 50% 100%, ${mix(token.colorLcdInk, 10, backlight)}, transparent),
      linear-gradient(${shade(9)}, transparent 60%, ${mix(token.colorHighlight, 10, daylight)})
        ${token.colorLcd};
    text-shadow: var(--_halo);
    ${labelType()}
  }

  slot {
    --_crystal: calc(1 - max(${token.materialBacklit}, ${token.materialPrint}));
    --_segments: drop-shadow(var(--_cast)) drop-shadow(var(--_halo));
  }
`;
