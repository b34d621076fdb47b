import { css } from 'lit';
import { labelType, typeSize } from '../styles/part.styles.ts';

const readoutSize = css`calc(${typeSize()} + 2px)`;
export const readoutHeight = css`calc(1.5 * ${readoutSize})`;

/** The marks and the readout of a knob or a fader. Units keep their case, and figures their direction. */
export const sliderStyles = css`
  /*
   * Whenever a layer moves, Chromium tests each positioned box on the page against each layer.
   * It takes a translucent group as one box, so all that keeps still is in one.
   */
  #still {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    opacity: 0.999;
  }

  [part='mark'],
  [part='readout'] {
    ${labelType()}
    direction: ltr;
    letter-spacing: 0.02em;
    text-transform: none;
    white-space: pre;
    writing-mode: horizontal-tb;
  }

  [part='mark'] {
    position: absolute;
  }

  /* Of a fixed size and on its own layer, so that a new figure lays out and paints nothing else. */
  [part='readout'] {
    position: relative;
    height: ${readoutHeight};
    font-size: ${readoutSize};
    font-variant-numeric: tabular-nums;
    line-height: 1.5;
    text-align: center;
    contain: size layout;
    will-change: transform;
  }

  :host(:enabled) [part='readout'] {
    cursor: text;
  }

  [part='readout'] input {
    position: absolute;
    inset: 0;
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    padding: 0 2px;
    border: 0;
    border-radius: 3px;
    outline-offset: -1px;
    background: color-mix(in srgb, currentColor 8%, transparent);
    color: inherit;
    font: inherit;
    letter-spacing: inherit;
    text-align: inherit;
    -webkit-user-select: text;
    user-select: text;
  }

  input + #figure {
    visibility: hidden;
  }
`;
