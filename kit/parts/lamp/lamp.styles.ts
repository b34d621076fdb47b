import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow, light, mix, shine } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

const hue = css`var(--_hue)`;

export const lampStyles = css`
  :host {
    display: inline-flex;
    align-items: center;
    vertical-align: middle;
  }

  span {
    flex: none;
    position: relative;
    font-size: 10px;
    width: 1em;
    height: 1em;
    margin: 2px;
    border-radius: 50%;
    background: radial-gradient(circle at 38% 26%, ${shine(50)}, transparent 36%) ${token.colorLampOff};
    box-shadow:
      0 0 0 ${token.materialLine} ${token.colorEdge},
      0 0 0 1.25px ${mix(token.colorShadow, 62, css`var(--_relief)`)},
      0 1px 0 1.5px ${light(42)},
      0 0 0 2px ${light(20)};
  }

  .green {
    --_hue: ${token.colorLampGreen};
  }

  .amber {
    --_hue: ${token.colorLampAmber};
  }

  .red {
    --_hue: ${token.colorLampRed};
  }

  :not(.off, slot)::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: radial-gradient(circle at 50% 44%, ${glow(token.colorHighlight, 92)} 8%, transparent 58%)
      ${hue};
    box-shadow:
      0 0 0.3em 0.05em ${glow(hue, 75)},
      0 0 1.1em 0.3em ${glow(hue, 45)};
  }

  .blinking {
    outline: calc(1px * (1 - var(--_motion))) solid;
    outline-offset: 3px;
  }

  .blinking::after {
    animation: blink calc(${token.durationBlink} * var(--_motion)) step-end infinite;
  }

  @keyframes blink {
    50% {
      opacity: 0;
    }
  }

  slot {
    display: block;
    ${labelType()}
  }

  :host(:not(:empty)) slot {
    margin-inline-start: 6px;
  }

  @media (forced-colors: active) {
    span {
      border: 1px solid;
    }

    /* Its colour is its meaning. */
    span::after {
      forced-color-adjust: none;
    }
  }
`;
