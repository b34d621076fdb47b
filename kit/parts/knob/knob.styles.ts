import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { raised } from '../../styles/control.styles.ts';
import { light, mix, shade, shine } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

const dull = (percent: number): ReturnType<typeof mix> => mix(token.colorShadow, percent, css`var(--_sheen)`);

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

  #control > *,
  #control ::before {
    position: absolute;
    inset: 0;
    border-radius: 50%;
  }

  svg {
    overflow: visible;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
  }

  #control [part='grip'] {
    --_rise: calc(2.5px * var(--_depth));
    inset: 11.5%;
    /* Firefox does not repeat a gradient of mixed colours unless it is told to blend in sRGB. */
    background:
      linear-gradient(${light(20)}, transparent 45%, ${shade(26)}),
      repeating-conic-gradient(
          from var(--_angle) in srgb,
          ${mix(token.colorShadow, 36, css`max(var(--_depth), 0.5)`)} 0deg,
          ${light(16)} 3.75deg 5.5deg,
          ${mix(token.colorShadow, 36, css`max(var(--_depth), 0.5)`)} 7.5deg
        )
        var(--_face);
    box-shadow:
      ${raised()},
      0 8px 10px -2px ${shade(30)};
  }

  /* Spun metal: fine rings, and a bow tie of light that stays put while the knob turns under it. */
  #control [part='cap'] {
    inset: 18%;
    background:
      repeating-radial-gradient(in srgb, ${shine(6)} 0 0.6px, ${dull(4)} 0.9px 1.5px),
      conic-gradient(
          from -28deg,
          ${shine(42)},
          ${shine(6)} 9%,
          ${dull(26)} 22%,
          ${dull(8)} 36%,
          ${shine(32)} 50%,
          ${shine(4)} 59%,
          ${dull(28)} 73%,
          ${dull(6)} 88%,
          ${shine(42)}
        )
        var(--_face);
    box-shadow:
      0 0 0 ${token.materialLine} ${token.colorEdge},
      inset 0 1px 0.5px ${light(70)},
      inset 0 -1px 1px ${shade(26)},
      0 0 0 0.5px ${shade(40)},
      0 1px 2px ${shade(40)};
  }

  [part='pointer'] {
    rotate: var(--_angle);
  }

  #control [part='pointer']::before {
    content: '';
    inset: 21% 48% 60%;
    border-radius: 9px;
    background: ${token.colorKeyInk};
  }

  /* A spinner has a dimple for a fingertip, where a knob has a line. */
  :host([endless]) #control [part='pointer']::before {
    inset: 24% 44.5% 65%;
    border-radius: 50%;
  }

  #label {
    text-align: center;
    ${labelType()}
  }

  :host([endless]) #label {
    margin-top: 4px;
  }

  @media (forced-colors: active) {
    [part='grip'] {
      outline: 2px solid;
    }

    #control [part='pointer']::before {
      background: CanvasText;
    }
  }
`;
