import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { readoutHeight } from '../../base/slider.styles.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { controlLabel } from '../../styles/part.styles.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { faderStyles } from './fader.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [controlStyles, faderStyles],
  before: '#slider',
  after: '#label',
  plain: css`
    :host(:not(:empty)) {
      ${controlLabel()}
    }

    :host::before {
      background: linear-gradient(${token.colorEdge} 0 0) 50% 15px / calc(100% - 14px) 6px no-repeat;
    }

    :host([orientation='vertical'])::before {
      background-position: 15px 50%;
      background-size: 6px calc(100% - 14px);
    }

    :host(:empty)::after {
      content: attr(label);
    }

    :host([readout])::after {
      align-content: center;
      min-height: ${readoutHeight};
    }

    :host([readout][orientation='vertical'])::after {
      min-height: 0;
      padding-bottom: ${readoutHeight};
    }
  `,
};
