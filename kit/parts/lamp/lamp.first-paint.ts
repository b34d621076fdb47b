import { css } from 'lit';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { controlLabel } from '../../styles/part.styles.ts';
import { lampStyles } from './lamp.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [lampStyles],
  before: 'span',
  plain: css`
    :host {
      ${controlLabel()}
    }

    :host(:not(:empty))::before {
      margin-inline-end: 8px;
    }
  `,
};
