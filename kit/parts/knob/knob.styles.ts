import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlLabel } from '../../styles/part.styles.ts';
import { knobFaceStyles } from './knob.face.styles.ts';

export const knobStyles = css`
  :host {
    display: inline-grid;
    justify-items: center;
    align-content: start;
    width: calc(${token.sizeKnob} * 1.3);
    grid-template-columns: 100%;
  }

  #control {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    touch-action: none;
  }

  :host(:enabled) #control {
    cursor: grab;
  }

  :host(:enabled) #control:active {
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
  }

  /* It is print, so the knob's shadow must not lie over it. */
  #label {
    position: relative;
    text-align: center;
    ${controlLabel()}
  }

  :host([endless]) #label {
    margin-top: 4px;
  }

  ${knobFaceStyles}
`;
