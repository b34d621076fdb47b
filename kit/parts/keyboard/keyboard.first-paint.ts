import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { keyboardStyles } from './keyboard.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [controlStyles, keyboardStyles],
  before: "[part='bed']",
  plain: css`
    :host::before {
      display: block;
      background: linear-gradient(90deg, var(--_face) 95%, ${token.colorEdge} 0) 0 0 / calc(100% / 15);
    }
  `,
};
