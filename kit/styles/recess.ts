/** Anything cut into the case. */
import { css, type CSSResult } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { lip, mix, outline, shade } from './light.ts';

/**
 * The `box-shadow` of a cut's bevel, just outside its box: the top wall is in shade, and the bottom wall catches
 * the light. Offset copies of the outline taper round a corner just as the light does.
 */
export function cut(lowerWall = lip()): CSSResult {
  return css`0 1.5px 0.5px 0.25px ${lowerWall}, 0 -1.25px 0.5px 0.25px ${shade(46)}, 0 0 0.5px 1.5px ${shade(24)}`;
}

/** The `box-shadow` of a recess: its bevel, and the shade that its walls throw on its floor. */
export function sunk(lowerWall?: CSSResult): CSSResult {
  return css`inset 0 0 0 ${token.materialLine} ${token.colorEdge}, inset 0 1px 1px 0.6px ${shade(56)},
    inset 0 4px 4px ${shade(24)}, inset 0 9px 12px -3px ${shade(16)}, ${cut(lowerWall)}`;
}

/**
 * Declarations for a tray or a field, whose floor gathers light at the bottom. On a panel, which sets
 * `--_milled`, the floor is translucent, so that the case's grain runs on through it.
 */
export function recess(lowerWall?: CSSResult): CSSResult {
  const floor = (
    lift: number,
  ): CSSResult => css`oklch(from ${token.colorWell} calc(l + ${lift} * var(--_depth)) c h / calc(1 - 0.36 * var(--_milled, 0) * var(--_depth)))`;
  return css`
    background: radial-gradient(90% 100% at 50% 100% in srgb, ${floor(0.05)}, ${floor(-0.01)});
    box-shadow: ${sunk(lowerWall)};
  `;
}

/** Declarations for the narrow slot in which a slider runs. It is too deep to have a floor. */
export function slot(): CSSResult {
  return css`
    background: ${mix(token.colorShadow, 88, css`var(--_relief)`, token.colorWell)};
    box-shadow:
      inset ${outline()},
      0 1px 0.5px ${lip()},
      0 0 0.5px 0.75px ${shade(30)};
  `;
}
