import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { onSurface } from './surface.ts';

/** A panel prints in small capitals, which suit a label and not a sentence. */
export const proseStyles = css`
  ${onSurface('h1, h2, h3, h4, h5, h6, p, li, dd, td, blockquote, figcaption, details')} {
    font: 500 1rem / 1.4 ${token.fontLabel};
    letter-spacing: 0.01em;
    text-transform: none;
  }

  ${onSurface('h1, h2, h3, h4, h5, h6, p')} {
    margin: 0 0 0.6em;
  }

  ${onSurface(':is(h1, h2, h3, h4, h5, h6, p):last-child')} {
    margin-bottom: 0;
  }

  ${onSurface('h1, h2, h3, h4, h5, h6')} {
    font-weight: 600;
    line-height: 1.15;
  }
`;
