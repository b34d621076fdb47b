import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { barStyles } from './bar.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [barStyles],
  before: 'div',
  plain: css`
    :host::before {
      background: currentColor;
      opacity: ${token.materialGhost};
    }
  `,
};
