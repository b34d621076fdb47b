import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { padStyles } from './pad.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [controlStyles, padStyles],
  before: "[part='field']",
  plain: css`
    :host::before {
      display: block;
      background: radial-gradient(circle, var(--_face) 17px, ${token.colorWell} 18px);
    }
  `,
};
