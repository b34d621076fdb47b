import { css } from 'lit';
import { labelType, typeSize } from '../styles/part.styles.ts';

const readoutSize = css`calc(${typeSize()} + 2px)`;
export const readoutHeight = css`calc(1.5 * ${readoutSize})`;

/** The marks and the readout of a knob or a fader. Units keep their case, and figures their direction. */
export const sliderStyles = css`
  /*
   * Whenever a layer moves, Chromium sorts the whole page into layers again, at a cost for each box that is
   * positioned or transformed. So all that keeps still is stacked in one grid cell and placed by its margins.
   */
  .stack {
    display: grid;
    grid: 100% / 100%;
    contain: size;
  }

  .stack > * {
    grid-area: 1 / 1;
  }

  [part='mark'],
  [part='readout'] {
    ${labelType()}
    letter-spacing: 0.02em;
    text-transform: none;
    white-space: pre;
  }

  /* Of a fixed size, so that a new figure moves nothing else. */
  [part='readout'] {
    height: ${readoutHeight};
    font-size: ${readoutSize};
    font-variant-numeric: tabular-nums;
    line-height: 1.5;
    text-align: center;
    contain: size;
  }

  :host(:enabled) [part='readout'] {
    cursor: text;
  }

  #entry {
    box-sizing: border-box;
    width: 100%;
    padding: 0 2px;
    border: 0;
    border-radius: 3px;
    outline-offset: -1px;
    background: color-mix(in srgb, currentColor 8%, transparent);
    color: inherit;
    font: inherit;
    text-align: inherit;
  }

  #entry:focus + * {
    display: none;
  }
`;
