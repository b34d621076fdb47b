import { css } from 'lit';
import { undrawn, type FirstPaint } from '../../styles/first-paint.ts';
import { meterStyles } from './meter.styles.ts';

export const firstPaint: FirstPaint = {
  styles: [meterStyles],
  before: "[part='card']",
  plain: css`
    /* Its legend belongs in a corner of the card, so it waits for the card. */
    :host {
      contain: size;
      -webkit-text-fill-color: color-mix(in srgb, transparent calc(100% * ${undrawn}), currentColor);
    }
  `,
};
