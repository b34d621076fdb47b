import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow, lip, mix, shade, shine } from '../../styles/light.ts';
import { controlLabel } from '../../styles/part.styles.ts';

const hue = css`var(--_hue)`;
const reflection = css`radial-gradient(28% 18% at 50% 22%, ${shine(80)}, transparent)`;

export const lampStyles = css`
  :host {
    display: inline-flex;
    align-items: center;
    vertical-align: middle;
    max-width: 100%;
  }

  span {
    flex: none;
    position: relative;
    font-size: 10px;
    width: 1em;
    height: 1em;
    margin: 2px;
    border-radius: 50%;
    /* A dome mirrors the lamp near its top, and gathers light at its foot. */
    background:
      ${reflection},
      radial-gradient(circle at 50% 85%, ${shine(20)}, transparent 60%) ${token.colorLampOff};
    box-shadow:
      0 0 0 ${token.materialLine} ${token.colorEdge},
      0 -0.3px 0 1px ${mix(token.colorShadow, 76, css`var(--_relief)`)},
      0 0.8px 0.5px 1.2px ${lip()};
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
    background:
      ${reflection},
      radial-gradient(
          circle at 50% 56%,
          ${glow(token.colorHighlight, 88)} 12%,
          transparent 46%,
          ${shade(52)} 84%
        )
        ${hue};
    box-shadow: 0 0 0.9em 0.25em ${glow(hue, 42)};
  }

  .blinking {
    outline: calc(1px * (1 - var(--_motion))) solid;
    outline-offset: 3px;
  }

  /* Out of view, the animation would still have the browser work in every frame. */
  .blinking[data-seen]::after {
    animation: blink calc(${token.durationBlink} * var(--_motion)) step-end infinite;
  }

  @keyframes blink {
    50% {
      opacity: 0;
    }
  }

  slot {
    display: block;
    ${controlLabel()}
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
