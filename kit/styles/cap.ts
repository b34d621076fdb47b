/** Anything that stands proud of the case: a key, a knob, a slider. It takes every tone from one colour, `--_face`. */
import { css, type CSSResult } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { mix, outline, shade } from './light.ts';

function tone(lightness: CSSResult, chroma: number): CSSResult {
  const turned = css`oklch(from var(--_face) calc(${lightness}) calc(c * ${chroma}) h)`;
  return mix(turned, 100, css`var(--_depth)`, css`var(--_face)`);
}

/**
 * Declarations for the tones of `--_face`, from the edge that mirrors the lamp to the foot of the near wall.
 * No gap can be 3:1 darker than a dark case, so `--_glint` is bright even on a black cap.
 */
export function capTones(): CSSResult {
  return css`
    --_glint: ${tone(css`max(l + 0.2, 0.82)`, 0.6)};
    --_lit: ${tone(css`l + 0.035`, 1)};
    --_dim: ${tone(css`l - 0.07`, 0.95)};
    --_shoulder: ${tone(css`max(l * 0.87, 0.46)`, 0.86)};
    --_wall: ${tone(css`l * 0.78`, 0.86)};
    --_foot: ${tone(css`l * 0.52`, 0.6)};
  `;
}

/** Declarations for a round cap. A thin curve covers no pixel whole, so its outline is wider than a key's. */
export function roundCap(): CSSResult {
  return css`
    --_line: max(${token.materialLine}, 2px * var(--_outlined));
    border-radius: 50%;
  `;
}

/** A finish may count on its key colour to stand out. This `box-shadow` keeps it unbroken inside an outline. */
export function innerOutline(): CSSResult {
  return css`inset 0 0 0 calc(var(--_line) * var(--_relief)) ${mix(css`var(--_face)`, 100, css`var(--_outlined)`)}`;
}

/** The `box-shadow` of the gap round a cap: a hairline above, which swells into shadow below. */
export function contact(): CSSResult {
  return css`${outline()}, 0 0.3px 0.6px 0.6px ${shade(58)}, 0 2px 2px ${shade(68)}`;
}

/** The `box-shadow` that a part of this height casts: its outline swept downwards, softer the further it goes. */
export function cast(height: CSSResult): CSSResult {
  const times = (factor: number): CSSResult => css`calc(${height} * ${factor})`;
  // With 1.1, an edge would lie exactly on a pixel's, and round either way by the layer that it is drawn in.
  return css`0 ${times(0.5)} ${times(0.35)} ${shade(34)}, 0 ${times(1.09)} ${times(0.7)} ${times(-0.1)} ${shade(28)},
    0 ${times(1.6)} ${times(1.6)} ${times(-0.25)} ${shade(24)}`;
}

/** The `box-shadow` of a key cap's near wall. Where there is an outline, it takes the wall's place. */
function wall(): CSSResult {
  return css`0 calc(var(--_rise) * 0.65 * (1 - var(--_outlined))) 0 max(var(--_line), var(--_rise) * 0.25)
    ${mix(token.colorEdge, 100, css`var(--_outlined)`, css`var(--_wall)`)}`;
}

/**
 * Declarations for a key cap of any shape, on one box: a rolled shoulder, a dish for the finger, and a near wall
 * that shows `--_rise` below the box. It needs `capTones`.
 */
export function raisedCap(): CSSResult {
  return css`
    /* A dish is lit the opposite way to the cap round it. */
    background: linear-gradient(in srgb, var(--_dim) 14%, var(--_face) 55%, var(--_lit) 84%) var(--_face);
    /* A page may hold a thousand, and each shadow adds to their cost: a blurred inset one the most. */
    box-shadow:
      inset 0 1px var(--_glint),
      inset 0 0 0 3px var(--_face),
      ${wall()},
      0 calc(var(--_rise) * 0.52) 1.6px calc(var(--_rise) * 0.5) ${shade(80)},
      0 calc(var(--_rise) * 1.7) calc(var(--_rise) * 1.8) ${shade(62)};
  `;
}

/** Declarations for a cap that is down. It is out of the light, and the case shades its top. */
export function pressedCap(): CSSResult {
  return css`
    background:
      linear-gradient(in srgb, ${shade(46)}, ${shade(16)} 7px, ${shade(3)} 45%),
      ${mix(token.colorShadow, 11, css`1`, css`var(--_face)`)};
    box-shadow:
      inset 0 -1px var(--_shoulder),
      inset 0 1px 4px 1px ${shade(36)},
      ${wall()},
      0 -1px 1px 0.6px ${shade(72)},
      0 calc(var(--_rise) + 0.5px) 1px 0.3px ${shade(50)};
  `;
}

/** Declarations for a low slider with ribs for a thumb, as on a slide switch. It needs `capTones`. */
export function ribbedThumb(): CSSResult {
  const groove = mix(
    token.colorShadow,
    42,
    css`var(--_relief)`,
    mix(token.colorKeyInk, 100, css`var(--_outlined)`),
  );
  return css`
    background:
      repeating-linear-gradient(
          90deg in srgb,
          transparent 0 1px,
          ${groove} 0 2px,
          ${mix(css`var(--_glint)`, 65, css`1`)} 0 3px
        )
        50% calc(50% - 1px * var(--_depth)) / 15px 50% no-repeat,
      linear-gradient(in srgb, var(--_lit), var(--_dim)) var(--_face);
    box-shadow:
      inset 0 1px var(--_glint),
      inset 0 -1px 1px var(--_foot),
      inset 0 -3px 1px var(--_wall),
      inset 0 0 1px 1px var(--_shoulder),
      ${contact()},
      ${cast(css`4px`)};
  `;
}
