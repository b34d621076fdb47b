import { css, type CSSResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { cast, contact, innerOutline, ribbedThumb, roundCap } from '../../styles/cap.ts';
import { outline, shade } from '../../styles/light.ts';
import { controlLabel, labelType } from '../../styles/part.styles.ts';
import { recess, slot } from '../../styles/recess.ts';

export const mostOptions = 24;

/** A length along "down" as the turned bar sees it, so that the light stays above while the bar turns. */
const down = (
  length: number,
): CSSResult => css`calc(var(--_sin) * ${length}px) calc(var(--_cos) * ${length}px)`;

export const selectorStyles = css`
  :host {
    --_knob: calc(${token.sizeKnob} * 13 / 16);
    display: inline-grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    max-width: 100%;
  }

  [part='label'] {
    ${controlLabel()}
    contain: inline-size;
    text-align: center;
  }

  :host(:not(:disabled)) button:disabled {
    cursor: not-allowed;
    opacity: 0.45;
  }

  svg {
    display: block;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  :is(.rotary, .slide) button {
    padding: 0;
    border-radius: 2px;
    background: none;
    ${labelType()}
    letter-spacing: 0.06em;
    outline-offset: 1px;
  }

  [data-unset] :is(b, [part='thumb']) {
    visibility: hidden;
  }

  .slide {
    position: relative;
    display: grid;
    grid-template-rows: auto ${token.sizeKey};
    grid-auto-columns: minmax(52px, 1fr);
    gap: 6px 0;
    touch-action: pan-y;
  }

  .slide button {
    grid-area: 1 / calc(var(--_index) + 1);
    align-self: end;
    margin: 0 4px;
    overflow-wrap: anywhere;
  }

  .slide svg {
    margin: auto;
  }

  .slide i {
    z-index: 1;
    grid-area: 2 / calc(var(--_index) + 1);
    place-self: start center;
    height: 6px;
    margin-top: 9px;
    border-left: 1px solid ${token.colorWellInk};
  }

  #track {
    position: relative;
    grid-area: 2 / 1 / 3 / span var(--_count);
    margin: 2px;
    border-radius: 5px;
    ${recess()}
  }

  #track::before {
    content: '';
    position: absolute;
    inset: calc(50% - 2px) calc(50% / var(--_count) - 8px);
    height: 6px;
    border-radius: 3px;
    ${slot()}
  }

  [part='thumb'] {
    position: absolute;
    z-index: 2;
    inset-block: 3px;
    inset-inline-start: calc((100% - 6px) * var(--_at) / var(--_count) + 3px);
    width: calc((100% - 6px) / var(--_count));
    border-radius: 3px;
    ${ribbedThumb()}
    transition: inset-inline-start var(--_spring) ease-out;
  }

  .rotary {
    --_pitch: min(50deg, 270deg / max(1, var(--_count) - 1));
    position: relative;
    min-width: calc(var(--_knob) + 96px);
    height: calc(var(--_knob) + 40px);
    direction: ltr;
  }

  .rotary > * {
    --_angle: calc((var(--_index, var(--_at)) - (var(--_count) - 1) / 2) * var(--_pitch));
    --_sin: sin(var(--_angle));
    --_cos: cos(var(--_angle));
    position: absolute;
    left: calc(50% + var(--_sin) * var(--_out));
    top: calc(var(--_knob) / 2 + 28px - var(--_cos) * var(--_out));
    translate: -50% -50%;
  }

  .rotary i {
    --_out: calc(var(--_knob) / 2 + 7px);
    height: 5px;
    border-left: 1.5px solid;
    rotate: var(--_angle);
  }

  /* Each legend grows away from the knob, as far as the edge of the box. One at the top has only its own gap. */
  .rotary button {
    --_out: calc(var(--_knob) / 2 + 13px);
    --_side: clamp(-1, var(--_sin) * 3, 1);
    --_aside: max(var(--_side), -1 * var(--_side));
    max-width: calc(
      (50% - max(var(--_sin), -1 * var(--_sin)) * var(--_out)) * var(--_aside) + var(--_out) * 1.5 *
        (1 - var(--_aside))
    );
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: calc(-50% + var(--_side) * 50%) calc(-50% - var(--_cos) * 50%);
  }

  /* A low skirt, and on it a tall bar. */
  [part='knob'] {
    --_out: 0px;
    width: var(--_knob);
    height: var(--_knob);
    ${roundCap()}
    background: linear-gradient(in srgb, var(--_face), var(--_dim) 40%, var(--_wall));
    box-shadow:
      ${innerOutline()},
      inset 0 1.8px 0.5px var(--_glint),
      inset 0 -2px 1.5px var(--_foot),
      inset 0 0 0.5px 1.2px var(--_shoulder),
      ${contact()},
      ${cast(css`4px`)};
    touch-action: none;
  }

  /* The outline again, over the bar's shadow. */
  [part='knob']::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow: ${outline()};
  }

  b {
    --_line: max(${token.materialLine}, 1px * var(--_outlined));
    position: absolute;
    /* It overhangs the skirt, unless that would break the skirt's outline. */
    inset: calc((3% + 3px) * var(--_outlined) - 3%) 33% calc(3px * var(--_outlined));
    border-radius: 44% 44% 48% 48% / 18% 18% 6% 6%;
    background: linear-gradient(calc(180deg - var(--_angle)) in srgb, var(--_lit) 30%, var(--_face));
    box-shadow:
      inset ${down(1.3)} 0.5px var(--_glint),
      inset ${down(-1.5)} 1.5px var(--_foot),
      inset ${down(-3.5)} 1px var(--_wall),
      inset 0 0 0.6px 1px var(--_shoulder),
      ${outline()},
      ${down(0.7)} 1px 0.6px ${shade(60)},
      ${down(5)} 3px ${shade(40)},
      ${down(11)} 8px ${shade(32)};
    transform-origin: 50% calc(51.5% - 1.5% * var(--_outlined));
    rotate: var(--_angle);
    transition: rotate var(--_spring) cubic-bezier(0.3, 1.5, 0.6, 1);
  }

  b::after {
    content: '';
    position: absolute;
    inset: 5% calc(50% - 1.5px) 56%;
    border-radius: 1.5px;
    background: ${token.colorKeyInk};
  }

  @media (forced-colors: active) {
    #track,
    [part='knob'] {
      outline: 1px solid;
    }

    [part='thumb'],
    b {
      background: CanvasText;
    }
  }
`;
