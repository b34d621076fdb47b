import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlLabel, typeSize } from '../../styles/part.styles.ts';
import { knobFaceStyles } from './knob.face.styles.ts';
import { sweep } from './knob.scale.ts';

export const knobStyles = css`
  :host {
    display: inline-grid;
    justify-items: center;
    align-content: start;
    width: calc(${token.sizeKnob} * 1.3 + 2 * var(--_beside));
    grid-template-columns: 100%;
    --_beside: 0px;
    --_marked: 0;
  }

  :host([marks]:not([marks=''], [endless])) {
    --_beside: var(--dt-space-marks, calc(2 * ${typeSize()}));
    --_marked: 1;
  }

  #dial {
    position: relative;
    margin-block: calc(var(--_marked) * 1.2 * ${typeSize()}) calc(var(--_marked) * 5px);
    width: calc(100% - 2 * var(--_beside));
    aspect-ratio: 1;
    border-radius: 50%;
    touch-action: none;
  }

  :host(:enabled) #dial {
    cursor: grab;
  }

  :host(:enabled) #dial:active {
    cursor: grabbing;
  }

  /* With no GPU, a small layer is copied to the screen about three times faster than the same area of the page. */
  :host([data-live]) {
    will-change: opacity;
  }

  /* Chromium then does not measure what keeps still again in each frame. */
  :host([data-live]) > * > .stack {
    isolation: isolate;
  }

  #scale {
    overflow: visible;
    stroke: currentColor;
    stroke-width: 1.3px;
  }

  path {
    vector-effect: non-scaling-stroke;
    stroke-opacity: 0.45;
  }

  [data-major] {
    stroke-opacity: 0.7;
  }

  [data-lit] {
    stroke-opacity: 1;
  }

  i {
    --_x: sin((var(--_at) - 0.5) * ${sweep}deg);
    --_y: cos((var(--_at) - 0.5) * ${sweep}deg);
    display: flex;
    place-self: center;
    margin: 0 0 calc(var(--_y) * 100%) calc(var(--_x) * (100% + 4px));
  }

  /* Each text stands off the end of its tick, by the edge or corner that faces the knob. */
  [part='mark'] {
    --_aside: clamp(-50%, var(--_x) * 75%, 50%);
    margin: calc(var(--_y) * -0.6em) calc(-1 * var(--_aside)) calc(var(--_y) * 0.6em) var(--_aside);
  }

  /* The focus ring keeps clear of the texts. */
  :host([marks]:not([marks=''], [endless])) #control {
    outline-offset: -3px;
  }

  [part='readout'] {
    width: min(100%, 6.5em);
    contain: size layout;
  }

  /* Only a touch screen reader has a use for these. */
  button {
    opacity: 0;
    pointer-events: none;
  }

  @media (hover) {
    button {
      display: none;
    }
  }

  #label {
    text-align: center;
    ${controlLabel()}
  }

  :host([endless]) #label {
    margin-top: 4px;
  }

  ${knobFaceStyles}
`;
