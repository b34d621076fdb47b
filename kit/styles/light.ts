/** One light, from above. Each helper takes a percentage at full volume; the finish and volume scale it. */
import { css, type CSSResult } from 'lit';
import * as token from '../../tokens/generated/variables.ts';

const depth = css`var(--_depth)`;

export function mix(
  color: CSSResult,
  percent: number,
  scalar: CSSResult,
  into = css`transparent`,
): CSSResult {
  return css`color-mix(in srgb, ${color} calc(${percent}% * ${scalar}), ${into})`;
}

/** Light caught by an edge that faces up. */
export function light(percent: number, into?: CSSResult): CSSResult {
  return mix(token.colorHighlight, percent, depth, into);
}

export function shade(percent: number, into?: CSSResult): CSSResult {
  return mix(token.colorShadow, percent, depth, into);
}

/** A reflection, which a matt volume has none of. */
export function shine(percent: number): CSSResult {
  return mix(token.colorHighlight, percent, css`var(--_sheen)`);
}

export function glow(color: CSSResult, percent: number): CSSResult {
  return mix(color, percent, css`var(--_glow)`);
}

/** The `box-shadow` of anything cut into the case. */
export function sunk(): CSSResult {
  return css`inset 0 0 0 ${token.materialLine} ${token.colorEdge}, inset 0 1px 1.5px ${shade(50)},
    inset 0 3px 7px ${shade(26)}, inset 0 0 0 0.5px ${shade(30)}, 0 1px 0.5px ${light(38)}, 0 -1px 1px ${shade(14)}`;
}
