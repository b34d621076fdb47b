import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { capTones } from '../../styles/cap.ts';
import { mix, shade } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';
import { cut } from '../../styles/recess.ts';

const gap = mix(token.colorShadow, 90, css`var(--_relief)`, token.colorEdge);
/** In the keys' own ink, since the case's edge colour is lost between a dark key and the gap. */
const keyOutline = css`inset 0 0 0 var(--_line) ${mix(token.colorKeyInk, 60, css`var(--_outlined)`)}`;

export const keyboardStyles = css`
  :host {
    display: inline-block;
    width: 560px;
    max-width: 100%;
    height: 146px;
    direction: ltr;
  }

  [part='bed'] {
    position: relative;
    height: 100%;
    border-radius: 4px;
    background: ${gap};
    box-shadow: ${cut()};
    touch-action: none;
  }

  #keys {
    position: absolute;
    inset: 1px 1px 2px;
    overflow: hidden;
    isolation: isolate;
  }

  /* The case overhangs the back of the keys. */
  #keys::after {
    content: '';
    position: absolute;
    z-index: 2;
    inset: var(--_line) 0 auto;
    height: 24px;
    background: linear-gradient(in srgb, ${shade(85)}, ${shade(48)} 2px, ${shade(16)} 10px, transparent);
    pointer-events: none;
  }

  /* Each box is a whole target with no gap beside it, and ::before is the key in it. */
  [role='button'] {
    --_nose: calc(6px * var(--_depth));
    position: absolute;
    top: 0;
    bottom: 0;
    display: grid;
    place-content: end center;
    container-type: inline-size;
    color: ${token.colorKeyInk};
    ${labelType()}
    letter-spacing: 0.04em;
  }

  [role='button']::before,
  [part~='sharp']::after {
    content: '';
    position: absolute;
    inset: 0 0.75px;
    border-radius: 0 0 4px 4px;
  }

  [part~='natural']::before {
    background: linear-gradient(
      in srgb,
      var(--_dim),
      var(--_face) 50%,
      var(--_lit) calc(100% - var(--_nose) - 2px),
      var(--_glint) calc(100% - var(--_nose)),
      var(--_wall) calc(100% - var(--_nose) * 0.75),
      var(--_foot)
    );
    box-shadow:
      ${keyOutline},
      inset 2px 0 2px -1.2px var(--_shoulder),
      inset -2px 0 2px -1.2px var(--_shoulder);
  }

  /* Down, its nose has sunk out of sight, and its neighbours shade it. */
  [part~='natural'][part~='down']::before {
    --_tint: ${mix(token.colorKeyInk, 13, css`1`, css`var(--_face)`)};
    background: linear-gradient(in srgb, var(--_dim), var(--_tint)) var(--_tint);
    box-shadow:
      ${keyOutline},
      inset 0 -4px 0 ${token.colorAccent},
      inset 5px -6px 7px -3px ${shade(45)},
      inset -5px -6px 7px -3px ${shade(45)};
  }

  span {
    position: relative;
    margin-bottom: 15px;
  }

  @container (width < 22px) {
    span {
      display: none;
    }
  }

  /* A sharp is a wedge: a narrow top on sloping sides and a nose. */
  [part~='sharp'] {
    --_face: ${token.colorKeyInk};
    --_nose: calc(12px * var(--_depth));
    ${capTones()}
    z-index: 1;
    bottom: 39%;
    color: ${token.colorKey};
  }

  [part~='sharp']::before {
    background:
      linear-gradient(in srgb, transparent 84%, ${shade(40)}),
      linear-gradient(90deg in srgb, var(--_foot), var(--_wall) 14% 86%, var(--_foot));
    box-shadow:
      0 0.5px 0.5px 1px ${gap},
      0 4px 3px 1px ${shade(34)},
      0 12px 9px 2px ${shade(28)};
  }

  [part~='sharp']::after {
    inset: 0 14% var(--_nose);
    border-radius: 0 0 3px 3px;
    background: linear-gradient(
      in srgb,
      var(--_dim),
      var(--_face) 35%,
      ${mix(css`var(--_glint)`, 20, css`var(--_depth)`, css`var(--_face)`)}
    );
    box-shadow:
      inset 0 -1.5px 1.5px -0.5px ${mix(css`var(--_glint)`, 80, css`1`)},
      0 1px 1.5px ${mix(css`var(--_glint)`, 25, css`1`)};
  }

  [part~='sharp'][part~='down']::before {
    box-shadow:
      0 0.5px 0.5px 1px ${gap},
      0 2px 3px ${shade(30)};
  }

  [part~='sharp'][part~='down']::after {
    bottom: 3px;
    background: ${mix(token.colorKey, 22, css`1`, css`var(--_face)`)};
    box-shadow: inset 0 -4px 0 ${token.colorAccent};
  }

  :focus-visible .cursor {
    outline: 2px solid;
    outline-offset: -5px;
  }

  @media (forced-colors: active) {
    [part~='natural']::before {
      border: 1px solid;
    }

    [part~='sharp']::before {
      background: CanvasText;
    }

    [part~='sharp']::after {
      content: none;
    }

    [role='button'][part~='down']::before {
      background: Highlight !important;
    }

    :focus-visible .cursor {
      outline-color: Highlight;
    }
  }
`;
