import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { dpadStyles } from './dpad.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [controlStyles, dpadStyles],
  before: "[part='well']",
  plain: css`
    :host::before {
      display: block;
      background:
        linear-gradient(var(--_face) 0 0) center / 88% 28% no-repeat,
        linear-gradient(var(--_face) 0 0) center / 28% 88% no-repeat ${token.colorWell};
    }
  `,
};
