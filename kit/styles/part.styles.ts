import { css, isServer, type CSSResult } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { lighting } from './light.ts';

/** Finish and volume are combined here, on each part, so that either can be set anywhere above it. */
export const hostStyles = css`
  :host {
    ${lighting()}
    --_motion: var(--dt-motion, 1);
    box-sizing: border-box;
    print-color-adjust: exact;
  }

  :host([hidden]) {
    display: none !important;
  }

  @media (prefers-reduced-motion: reduce) {
    :host {
      --_motion: var(--dt-motion, 0);
    }
  }

  @media (prefers-contrast: more) {
    :host {
      --_outlined: 1;
      --dt-color-edge: ${token.colorInk};
    }
  }
`;

/** A part that a server drew is not yet defined, and must not wear the stylesheet's plain face as well. */
function serverStyles(): CSSResult {
  return css`
    :host(:not(:defined)) {
      --_undrawn: 0 !important;
    }

    :host(:not(:defined))::before,
    :host(:not(:defined))::after {
      content: none !important;
    }
  `;
}

export const partStyles = isServer
  ? css`
      ${hostStyles}${serverStyles()}
    `
  : hostStyles;

/** A size of type that grows with the visitor's font size, and does not shrink with a page's smaller root. */
export function typeSize(size = token.sizeLabel): CSSResult {
  return css`calc(${size} + max(0px, 0.7rem - 11.2px))`;
}

/** Declarations for print on a case. The colour is inherited, so it suits a panel or a bare page. */
export function labelType(size = token.sizeLabel): CSSResult {
  return css`
    font: 600 ${typeSize(size)} / 1.2 ${token.fontLabel};
    letter-spacing: 0.1em;
    text-transform: var(--dt-label-case, uppercase);
  `;
}

/** Declarations for the label of a control, which wraps rather than print over its neighbour. */
export function controlLabel(): CSSResult {
  return css`
    ${labelType()}
    min-width: 0;
    max-width: 100%;
    overflow-wrap: break-word;
    hyphens: auto;
    hyphenate-limit-chars: 12;
  `;
}
