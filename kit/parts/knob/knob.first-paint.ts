import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { readoutHeight } from '../../base/slider.styles.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { controlLabel } from '../../styles/part.styles.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { knobStyles } from './knob.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [controlStyles, knobStyles],
  before: '#dial',
  after: '#label',
  // A knob beside one that has marks leaves the same room for them, so that the row lines up.
  page: css`
    :has(> dt-knob[marks]:not([marks=''], [endless])) > dt-knob {
      --_marked: 1;
    }
  `,
  plain: css`
    :host(:not(:empty)) {
      text-align: center;
      ${controlLabel()}
    }

    :host::before {
      background: radial-gradient(
        closest-side,
        var(--_face) 73%,
        ${token.colorEdge} 74.5% 76%,
        transparent 77.5%
      );
    }

    :host(:empty)::after {
      content: attr(label);
    }

    :host([readout])::after {
      padding-bottom: ${readoutHeight};
    }
  `,
};
