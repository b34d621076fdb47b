import { css, type CSSResult } from 'lit';
import * as token from '../../tokens/generated/variables.ts';

/** Finish and volume are combined here, on each part, so that either can be set anywhere above it. */
export const partStyles = css`
  :host {
    --_relief: calc(1 - ${token.materialPrint});
    --_depth: calc(${token.volumeDepth} * var(--_relief));
    --_sheen: calc(${token.volumeSheen} * var(--_relief));
    --_glow: calc(${token.volumeGlow} * var(--_relief));
    --_motion: var(--dt-motion, 1);
    box-sizing: border-box;
  }

  :host([hidden]) {
    display: none !important;
  }

  @media (prefers-reduced-motion: reduce) {
    :host {
      --_motion: var(--dt-motion, 0);
    }
  }
`;

/** Declarations for print on a case. The colour is inherited, so it suits a panel or a bare page. */
export function labelType(size = token.sizeLabel): CSSResult {
  return css`
    font: 600 ${size} / 1.2 ${token.fontLabel};
    letter-spacing: 0.1em;
    text-transform: uppercase;
  `;
}
