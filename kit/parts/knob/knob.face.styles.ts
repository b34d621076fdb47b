import { css, type CSSResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { cast, innerOutline, roundCap } from '../../styles/cap.ts';
import { mix, outline, shade } from '../../styles/light.ts';

/** Spun metal throws a strong bow tie of light, and matt plastic a faint one. */
const polish = css`var(--_sheen) * min(1, 0.42 + 0.58 * ${token.materialMetal} + 0.6 * ${token.materialGloss})`;
const bright = (percent: number): CSSResult =>
  mix(css`oklch(from var(--_face) max(l + 0.2, 0.74) calc(c * 0.7) h)`, percent, polish);
const dull = (percent: number): CSSResult =>
  mix(token.colorShadow, percent, css`(${polish} + var(--_sheen)) / 2`);

export const knobFaceStyles = css`
  /* Out of the flow: Chromium 156 can crash if it meets a container while it measures a row of knobs. */
  #body {
    position: absolute;
    inset: 11.5%;
    container-type: inline-size;
    /* The lens sees a little of the near flank, and that is what reads as height. */
    --_lift: calc((0.4px + 1.3cqw) * var(--_depth));
  }

  /* These stay on top, even if a page gives the grip a filter. */
  #bevel,
  #cap {
    z-index: 0;
    margin: calc(var(--_inset) - var(--_lift)) var(--_inset) calc(var(--_inset) + var(--_lift));
    border-radius: 50%;
  }

  [part='grip'] {
    --_pitch: 7.5px;
    ${roundCap()}
    background: linear-gradient(in srgb, var(--_glint), var(--_shoulder) 30% 66%, var(--_wall)) var(--_face);
    box-shadow:
      ${outline()},
      0 1.5px 2px 0.3px ${shade(78)},
      ${cast(css`(1px + 8.4cqw)`)};
  }

  [part='grip']::after {
    content: '';
    grid-area: 1 / 1;
    z-index: 0;
    border-radius: inherit;
    box-shadow: ${innerOutline()};
  }

  #knurl {
    fill: none;
    stroke-width: 12;
    stroke-dasharray: calc(var(--_pitch) * 0.28) calc(var(--_pitch) * 0.72);
    overflow: visible;
    stroke-opacity: max(0.55, var(--_depth), 1 - var(--_relief));
  }

  stop {
    stop-color: ${mix(token.colorShadow, 100, css`var(--_relief)`, token.colorEdge)};
  }

  circle {
    stroke-dashoffset: calc(-1 * var(--_turn, 0px));
  }

  circle + circle {
    scale: -1 1;
    stroke-dashoffset: var(--_turn, 0px);
  }

  /* While the teeth turn they have a layer of their own, so the shading under them is not painted again. */
  #dial:active #knurl {
    will-change: transform;
  }

  /* A diamond-cut rim, and inside it a spun face whose two bright sectors point at the lamp. */
  #bevel {
    --_inset: calc(2px + 2.5cqw);
    background: linear-gradient(
        in srgb,
        var(--_glint) 14%,
        var(--_shoulder) 45%,
        var(--_foot) 76%,
        var(--_shoulder)
      )
      var(--_face);
    box-shadow:
      0 0 0 ${token.materialLine} ${token.colorEdge},
      0 0.5px 0.5px ${shade(50)},
      0 2px 3px ${shade(22)};
  }

  #cap {
    --_inset: calc(4px + 3.3cqw);
    background:
      repeating-radial-gradient(
        in srgb,
        transparent 0,
        ${bright(7)} 0.6px,
        ${dull(3)} 1.2px,
        transparent 1.7px
      ),
      conic-gradient(
        in srgb,
        ${bright(92)},
        ${bright(22)} 6%,
        transparent 10%,
        ${dull(33)} 21% 27%,
        transparent 42%,
        ${bright(76)} 50%,
        transparent 58%,
        ${dull(33)} 73% 79%,
        transparent 90%,
        ${bright(22)} 94%,
        ${bright(92)}
      ),
      linear-gradient(in srgb, var(--_lit), var(--_dim));
    box-shadow: 0 0 0 0.5px ${mix(css`var(--_glint)`, 60, css`1`)};
  }

  /* It is lifted as the cap is, but in percentages: container units would make each turn a full restyle. */
  #pointer {
    --_inset: 20.74%;
    place-self: start center;
    width: 3px;
    height: 18.48%;
    margin-top: calc(var(--_inset) - (0.4px + 1%) * var(--_depth));
    transform-origin: 50% calc(100% * 38 / 24);
    will-change: transform;
  }

  /* Nothing here may use "inherit", or it would be restyled at each turn. */
  [part='pointer'],
  [part='pointer']::before {
    display: block;
    height: 100%;
    border-radius: 99px;
  }

  [part='pointer']::before {
    content: '';
    background: ${token.colorKeyInk};
  }

  /* A spinner has a dimple for a fingertip, where a knob has a line. */
  :host([endless]) #pointer {
    --_inset: 23.82%;
    width: 10.78%;
    height: 10.78%;
    transform-origin: 50% calc(100% * 34 / 14);
  }

  /* Teeth keep about the same size on a knob of any size. */
  @container (width < 46px) {
    [part='grip'] {
      --_pitch: 10px;
    }
  }

  @container (width > 74px) {
    [part='grip'] {
      --_pitch: 5px;
    }
  }

  @container (width > 104px) {
    [part='grip'] {
      --_pitch: 3.6px;
    }
  }

  @media (forced-colors: active) {
    [part='grip'] {
      outline: 2px solid;
    }

    #knurl {
      display: none;
    }

    [part='pointer']::before {
      background: CanvasText;
    }
  }
`;
