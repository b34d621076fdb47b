import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { undrawn, type FirstPaint } from '../../styles/first-paint.ts';
import { mix } from '../../styles/light.ts';
import { panelStyles } from './panel.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [panelStyles],
  plain: css`
    :host {
      background-image: linear-gradient(${mix(token.colorCaseTop, 100, undrawn)}, transparent);
    }
  `,
};
