/** A picture behind a black mask and a pane of glass. */
import { css, type CSSResult } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { light, mix, shade, shine } from './light.ts';
import { cut } from './recess.ts';

/**
 * Declarations for a box that lies over a picture and fills its positioned parent. It draws the cut in the case,
 * a mask `--_mask` wide with its walls, their shadow on the picture, and the lamp's reflection, `glare` per cent
 * strong. The side walls hide `walls` per cent of the picture's light.
 * The mask covers the picture's edge, so pad the picture by as much. In print only an outline is left.
 */
export function maskedScreen(glare = 11, walls = 42): CSSResult {
  const mask = css`var(--_mask, 3px)`;
  const wall = css`min(${mask} - 1px, 1px + ${mask} * 0.3)`;
  const black = (
    lift: number,
  ): CSSResult => css`oklch(from ${token.colorGlass} calc(0.15 + ${lift} * var(--_depth)) c h / var(--_relief))`;
  return css`
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
    background: linear-gradient(
      163deg in srgb,
      ${shine(glare)},
      ${shine(glare * 0.4)} 33%,
      transparent 34.5%
    );
    box-shadow:
      inset 0 0 0 ${token.materialLine} ${token.colorEdge},
      inset 0 0 0 1px ${black(0)},
      inset 0 -1px 0 1px ${shine(12)},
      inset 0 0 0 calc(${mask} - ${wall}) ${black(0.05)},
      inset 0 calc(${wall} + 1px * var(--_depth)) 0 calc(${mask} - ${wall}) ${shade(78)},
      inset 0 calc(${wall} / -1.5) 0 calc(${mask} - ${wall}) ${light(17)},
      inset 0 0 0 ${mask} ${mix(token.colorShadow, walls, css`var(--_relief)`)},
      inset 0 1px 1.5px ${mask} ${shade(24)},
      inset 0 6px 5px calc(${mask} - 1px) ${shade(32)},
      inset 0 0 12px ${mask} ${mix(token.colorShadow, 10, css`var(--_sheen)`)},
      ${cut()};
  `;
}
