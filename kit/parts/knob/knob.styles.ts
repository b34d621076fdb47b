import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlLabel, typeSize } from '../../styles/part.styles.ts';
import { knobFaceStyles } from './knob.face.styles.ts';

export const knobStyles = css`
  :host {
    display: inline-grid;
    justify-items: center;
    align-content: start;
    width: calc(${token.sizeKnob} * 1.3 + 2 * var(--_beside));
    grid-template-columns: 100%;
    --_beside: 0px;
  }

  :host([marks]:not([marks=''], [endless])) {
    --_beside: var(--dt-space-marks, calc(2 * ${typeSize()}));
  }

  :host([marks]:not([marks=''], [endless])) #dial {
    margin-block: calc(1.2 * ${typeSize()}) 5px;
  }

  #dial {
    position: relative;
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

  [part='scale'] {
    position: absolute;
    inset: 0;
    overflow: visible;
    stroke: currentColor;
    stroke-width: 1.3px;
  }

  [part='scale'] path {
    vector-effect: non-scaling-stroke;
    stroke-opacity: 0.45;
  }

  [part='scale'] .major {
    stroke-opacity: 0.7;
  }

  [part='scale'] path[data-lit] {
    stroke-opacity: 1;
  }

  /* Each text stands off the end of its tick, by the edge or corner that faces the knob. */
  [part='mark'] {
    left: calc(50% + var(--_x) * (50% + 2px));
    top: calc(50% + var(--_y) * 50%);
    translate: calc(clamp(-50%, var(--_x) * 75%, 50%) - 50%) calc(var(--_y) * 50% - 50%);
  }

  /* The focus ring keeps clear of the texts. */
  :host([marks]:not([marks=''], [endless])) #control {
    outline-offset: -3px;
  }

  [part='readout'] {
    width: min(100%, 6.5em);
  }

  /* Only a touch screen reader has a use for these. */
  button {
    position: absolute;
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
