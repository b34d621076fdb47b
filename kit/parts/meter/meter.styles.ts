import { css, type CSSResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow, mix, shade } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';
import { maskedScreen } from '../../styles/screen.ts';
import { sweep } from './meter.scale.ts';

const relief = css`var(--_relief)`;

/** The card is lit in the finish's own hue, but no redder than amber, which would look pink. In print it is bare paper. */
const bulb = (
  lightness: number,
  chroma: number,
): CSSResult => css`oklch(from ${token.colorMatrix} ${lightness} min(c, ${chroma}) calc(max(h, 72) + ${lightness > 0.8 ? 7 : 0}))`;

/** A length in the card's own units: it is 208 by 113, with the pivot 38 below it. */
const units = (count: number): CSSResult => css`calc(${count} * var(--_unit))`;

export const meterStyles = css`
  :host {
    --_mask: 7px;
    display: inline-grid;
    grid: 100% / 100%;
    container-type: size;
    vertical-align: middle;
    width: 224px;
    max-width: 100%;
    aspect-ratio: 7 / 4;
    border-radius: min(var(--dt-radius-inner, ${token.radiusWindow}), 14px);
    /* A lit card keeps its colours when they are forced, as a screen does. */
    forced-color-adjust: none;
  }

  [part='card'],
  [part='needle'] {
    --_unit: min((100cqw - 14px) / 208, (100cqh - 14px) / 113);
    --_foot: calc(7px * var(--_relief));
    grid-area: 1 / 1;
    contain: size layout;
    direction: ltr;
    color: ${mix(bulb(0.2, 0.03), 100, relief, token.colorInk)};
  }

  [part='card'] {
    display: grid;
    grid: 100% / 100%;
    /* With no GPU, a small layer is copied to the screen about three times faster than the same area of the page. */
    will-change: opacity;
    border-radius: inherit;
    /* Two bulbs hide under its lower edge, and it falls off to amber away from them. */
    background:
      radial-gradient(36% 66% at 28% 92% in srgb, ${glow(bulb(0.99, 0.025), 100)}, transparent),
      radial-gradient(36% 66% at 72% 92% in srgb, ${glow(bulb(0.99, 0.025), 100)}, transparent),
      radial-gradient(
          80% 108% at 50% 84% in srgb,
          transparent 30%,
          ${glow(bulb(0.82, 0.11), 100)} 76%,
          ${glow(bulb(0.6, 0.1), 100)}
        )
        ${mix(bulb(0.92, 0.07), 100, relief, token.colorGlass)};
    ${labelType()}
    letter-spacing: 0.02em;
    text-transform: none;
  }

  /*
   * A turning needle has the browser sort the page into layers in every frame, at a cost for each box that is
   * positioned, moved or clipped. So what is printed is stacked in one grid cell and placed by its margins.
   */
  [part='card'] > *,
  #marks i {
    grid-area: 1 / 1;
    place-self: end center;
    margin-bottom: var(--_foot);
    font-size: max(1em, ${units(11)});
  }

  svg {
    width: ${units(208)};
    overflow: visible;
    fill: none;
    stroke: currentColor;
  }

  .red {
    color: oklch(from ${token.colorLampRed} 0.39 min(c, 0.15) h);
    stroke: oklch(from ${token.colorLampRed} 0.52 min(c, 0.2) h);
  }

  #marks,
  #marks div {
    display: contents;
  }

  #marks i {
    --_x: sin((var(--_at) - 0.5) * ${sweep}deg);
    --_y: cos((var(--_at) - 0.5) * ${sweep}deg);
    display: flex;
    margin: 0 0 calc(var(--_foot) - ${units(38)} + var(--_y) * (${units(124)} + 0.6em) - 0.6em)
      calc(var(--_x) * ${units(248)});
    font-style: normal;
  }

  [part='mark'] {
    margin: 0 calc(var(--_x) * -42%) 0 calc(var(--_x) * 42%);
    white-space: pre;
  }

  [part='card'] > [part='unit'] {
    max-width: 56%;
    margin-bottom: calc(var(--_foot) + ${units(42)} - 0.6em);
    font-size: max(1em, ${units(17)} - var(--_characters) * 0.3px);
    letter-spacing: 0.08em;
    text-align: center;
  }

  [part='card'] > slot {
    display: block;
    justify-self: start;
    width: calc(50% - ${units(52)} - 7px);
    margin: 0 0 calc(var(--_foot) + ${units(4)}) calc(7px + ${units(8)});
    overflow-wrap: anywhere;
    text-transform: var(--dt-label-case, uppercase);
  }

  /* The cover of the movement. The needle starts at its edge, so nothing has to be drawn over the needle. */
  #cover {
    width: ${units(110)};
    height: ${units(28)};
    background: radial-gradient(
      circle at 50% ${units(66)} in srgb,
      currentColor ${units(42)},
      ${mix(bulb(0.3, 0.012), 100, css`var(--_depth)`, css`currentColor`)} calc(${units(60)} - 1.5px),
      ${mix(bulb(0.44, 0.03), 100, css`var(--_glow)`, css`currentColor`)} calc(${units(60)} - 0.5px),
      ${shade(14)} calc(${units(60)} + 0.2px),
      transparent ${units(64)}
    );
  }

  /* It stands off the card, and so has a shadow. With no GPU a layer costs by its area, so it is kept narrow. */
  [part='needle'] {
    place-self: end center;
    pointer-events: none;
    width: 4px;
    height: ${units(64)};
    margin: 0 0 calc(var(--_foot) + ${units(21)}) 2.4px;
    background: linear-gradient(
      90deg in srgb,
      currentColor 1.4px,
      transparent 1.9px,
      ${shade(15)} 3px,
      ${shade(8)}
    );
    transform-origin: 0.8px ${units(123)};
    will-change: transform;
  }

  /* A layer of one colour has no picture to filter as it turns. No one sees the shadow of a needle in motion. */
  :host([data-live]) [part='needle'] {
    width: 1.6px;
    margin-left: 0;
    background: currentColor;
  }

  [part='card'] > [part='glass'] {
    ${maskedScreen(22, 80)}
    position: static;
    z-index: auto;
    place-self: stretch;
    margin: 0;
  }

  @media (forced-colors: active) {
    [part='glass'] {
      border: 1px solid CanvasText;
    }
  }
`;
