import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { controlLabel } from '../../styles/part.styles.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { switchStyles } from './switch.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [controlStyles, switchStyles],
  before: 'button',
  plain: css`
    :host {
      ${controlLabel()}
    }

    :host::before {
      --_side: 0 50%;
      background: linear-gradient(var(--_face) 0 0) var(--_side) / 52% 86% no-repeat ${token.colorWell};
    }

    :host([checked])::before {
      --_side: 100% 50%;
      background-color: ${token.colorAccent};
    }

    :host(:not(:empty))::before {
      margin-inline-end: 9px;
    }
  `,
};
