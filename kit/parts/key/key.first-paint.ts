import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { undrawn, type FirstPaint } from '../../styles/first-paint.ts';
import { mix } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { keyStyles } from './key.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [controlStyles, keyStyles],
  plain: css`
    :host {
      flex-direction: row;
      align-items: center;
      justify-content: center;
      gap: 0.5em;
      padding-inline: calc((var(--_padding) + 1px) * ${undrawn}) !important;
      padding-bottom: calc(var(--_travel) * ${undrawn}) !important;
      overflow-wrap: anywhere;
      text-align: center;
      color: var(--_legend);
      background: ${mix(css`var(--_face)`, 100, undrawn)};
      box-shadow: inset 0 0 0 1px ${mix(token.colorEdge, 100, undrawn)};
      ${labelType(token.sizeLegend)}
    }

    :host([shape='round']) {
      padding-inline: 0 !important;
    }
  `,
};
