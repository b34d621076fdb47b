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

  #slider {
    grid-area: slider;
    position: relative;
    block-size: 54px;
    border-radius: 6px;
    touch-action: pan-y;
    ${labelType()}
  }

  :host([orientation='vertical']) #slider {
    flex: 1;
    block-size: calc(41px + var(--dt-space-marks, 1.91em));
    writing-mode: vertical-lr;
    direction: rtl;
    touch-action: pan-x;
  }

  [part='scale'] {
    position: absolute;
    inset-block-start: 27px;
    inset-inline: 11.5px;
    block-size: 11px;
  }

  i {
    position: absolute;
    inset-inline-start: calc(var(--_at) * (100% - 1px));
    block-size: 6px;
    border-inline-start: 1px solid color-mix(in srgb, currentColor 60%, transparent);
  }

  [data-figure] {
    block-size: 11px;
    border-color: currentColor;
  }

  [part='mark'] {
    top: 13px;
    left: 0;
    translate: -50%;
  }

  :host([orientation='vertical']) [part='mark'] {
    top: 0;
    left: 14px;
    translate: 0 -55%;
  }

  /* As long as the travel, and then scaled to lie between the origin and the cap. */
  [part='fill'] {
    --_from: calc(var(--_origin, 0) * 100%);
    --_length: calc(var(--_position, 0) - var(--_origin, 0));
    position: absolute;
    inset-block-start: 17px;
    inset-inline: 12px;
    block-size: 2px;
    background: oklch(from ${token.colorAccent} max(l, 0.72) c h);
    transform: translateX(var(--_from)) scaleX(var(--_length));
    transform-origin: left bottom;
    will-change: transform;
  }

  :host([orientation='vertical']) [part='fill'] {
    transform: translateY(calc(-1 * var(--_from))) scaleY(var(--_length));
  }

  :host(:dir(rtl):not([orientation='vertical'])) [part='fill'] {
    translate: 100%;
    scale: -1 1;
  }

  /* Lying down, it prints its value at the far end of the label's line. */
  :host([readout]:not([orientation='vertical'])) {
    display: inline-grid;
    grid-template: 'label readout' 'slider slider' / minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
  }

  [part='readout'] {
    grid-area: readout;
    width: 5em;
    text-align: right;
  }

  :host(:dir(rtl)) [part='readout'] {
    text-align: left;
  }

  :host([orientation='vertical']) [part='readout'] {
    width: 100%;
    text-align: center;
  }

  #label {
    grid-area: label;
    ${controlLabel()}
  }

  :host([orientation='vertical']) #label {
    margin-top: 4px;
  }

  @media (forced-colors: active) {
    [part='fill'] {
      background: Highlight;
    }
  }

  ${faderFaceStyles}
`;
