import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlLabel, labelType } from '../../styles/part.styles.ts';
import { faderFaceStyles } from './fader.face.styles.ts';

/** Laid out in logical properties, so one writing mode turns it upright and the page's direction mirrors it. */
export const faderStyles = css`
  :host {
    display: inline-flex;
    flex-direction: column-reverse;
    justify-content: center;
    width: 200px;
  }

  :host([orientation='vertical']) {
    flex-direction: column;
    align-items: center;
    width: auto;
    height: 180px;
  }

  /* It holds all the parts, and lays them out as the host would, so a page can still arrange them. */
  #face {
    display: inherit;
    vertical-align: middle;
    flex-direction: inherit;
    justify-content: inherit;
    align-items: inherit;
    grid: inherit;
    gap: inherit;
    grid-area: 1 / span 2;
    flex: 1;
    min-height: 0;
    width: 100%;
  }

  #slider {
    /* Under the label and the readout, when those share a line. */
    grid-area: 2 / span 2;
    height: 54px;
    border-radius: 6px;
    touch-action: pan-y;
    ${labelType()}
  }

  :host([orientation='vertical']) #slider {
    flex: 1;
    min-height: 0;
    width: calc(41px + var(--dt-space-marks, 1.91em));
    direction: ltr;
    touch-action: pan-x;
  }

  /* Not the slider itself: Firefox would put a live carriage in the wrong place. */
  :host([orientation='vertical']) #slider > * {
    writing-mode: vertical-lr;
    direction: rtl;
  }

  [part='scale'] {
    margin-block-start: 27px;
    margin-inline: 11.5px;
    block-size: 11px;
  }

  i {
    display: flex;
    justify-content: center;
    margin-inline-start: calc(var(--_at) * (100% - 1px));
    inline-size: 1px;
    block-size: 6px;
    background: color-mix(in srgb, currentColor 60%, transparent);
  }

  [data-value] {
    block-size: 11px;
    background: currentColor;
  }

  [part='mark'] {
    align-self: start;
    margin-top: 13px;
  }

  :host([orientation='vertical']) [part='mark'] {
    margin: 0 0 2px 14px;
    writing-mode: horizontal-tb;
  }

  /* As long as the travel, and then scaled to lie between the origin and the cap. */
  #fill {
    margin-block-start: 17px;
    margin-inline: 12px;
    block-size: 2px;
    background: oklch(from ${token.colorAccent} max(l, 0.72) c h);
    will-change: transform;
  }

  :host(:dir(rtl):not([orientation='vertical'])) :is(#fill, #carriage) {
    scale: -1 1;
  }

  /* Lying down, it prints its value at the far end of the label's line. */
  :host([readout]:not([orientation='vertical'])) {
    display: inline-grid;
    grid: auto / minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
  }

  [part='readout'] {
    width: 5em;
    text-align: end;
  }

  :host([orientation='vertical']) [part='readout'] {
    width: 100%;
    text-align: center;
  }

  #label {
    ${controlLabel()}
  }

  :host([orientation='vertical']) #label {
    margin-top: 4px;
  }

  ${faderFaceStyles}
`;
