import { css } from 'lit';
import { colorGlass, colorLit, materialPrint, volumeGlow } from '../../../tokens/generated/variables.ts';

export const styles = css`
  :host {
    display: block;
    position: relative;
    overflow: hidden;
    background: ${colorGlass};
    forced-color-adjust: none;
  }

  div {
    --_lit: calc(1 - ${materialPrint});
    --_uneven: calc(var(--_lit) * ${volumeGlow});
    --_near: color-mix(in srgb, ${colorLit} calc(3% * var(--_lit) + 13% * var(--_uneven)), transparent);
    --_even: color-mix(in srgb, ${colorLit} calc(3% * var(--_lit)), transparent);
    --_far: color-mix(in srgb, ${colorGlass} calc(11% * var(--_uneven)), transparent);
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    image-rendering: auto;
  }

  .whole {
    image-rendering: pixelated;
  }

  /* The backlight is no background of a canvas, which would be one more layer to blend in every frame. */
  div::after {
    content: '';
    position: absolute;
    inset: 0;
    background:
      linear-gradient(var(--_near), var(--_even) 16%, var(--_even)),
      linear-gradient(transparent 35%, var(--_far));
  }
`;
