import { css, unsafeCSS, type CSSResult } from 'lit';

/** The size at which a case is laid out. */
export interface CaseSize {
  width: number;
  height: number;
  /** Other sizes, each for when its media query matches. */
  variants?: readonly { media: string; width: number; height: number }[];
}

/**
 * The box that a game takes on a page: as wide as its container, but never taller than the screen, and life
 * size where it may shrink to fit. The shipped stylesheets give the same box to a game whose script is on its way.
 */
export function hostBox(selector: string, { width, height, variants = [] }: CaseSize): CSSResult {
  const host = unsafeCSS(selector);
  const others = variants.map(
    (size) => `@media ${size.media}{${selector}{--_width:${size.width};--_height:${size.height}}}`,
  );
  return css`
    ${host} {
      --_width: ${width};
      --_height: ${height};
      display: block;
      position: relative;
      aspect-ratio: var(--_width) / var(--_height);
      max-width: min(100%, 100svh * var(--_width) / var(--_height));
      max-height: 100%;
      min-width: 0;
      min-height: 0;
      contain: inline-size;
      contain-intrinsic-inline-size: calc(var(--_width) * 1px);
    }
    ${unsafeCSS(others.join(''))}
  `;
}
