import { css, type CSSResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow, mix, shade } from '../../styles/light.ts';
import { labelType, typeSize } from '../../styles/part.styles.ts';
import { maskedScreen } from '../../styles/screen.ts';

const relief = css`var(--_relief)`;

/** The card is lit by bulbs of the finish's own hue. In print it is bare paper. */
const bulb = (
  lightness: number,
  chroma: number,
): CSSResult => css`oklch(from ${token.colorMatrix} ${lightness} min(c, ${chroma}) calc(h + ${lightness > 0.8 ? 10 : 0}))`;

/** A length in the card's own units: it is 208 by 113, with the pivot 38 below it. */
const units = (count: number): CSSResult => css`calc(${count} * var(--_unit))`;

export const meterStyles = css`
  :host {
    --_mask: 7px;
    display: inline-block;
    position: relative;
    isolation: isolate;
    vertical-align: middle;
    width: 224px;
    max-width: 100%;
    aspect-ratio: 7 / 4;
    border-radius: min(var(--dt-radius-inner, ${token.radiusWindow}), 14px);
    /* A lit card keeps its colours when they are forced, as a screen does. */
    forced-color-adjust: none;
  }

  [part='card'] {
    position: absolute;
    inset: 0;
    container-type: size;
    border-radius: inherit;
    direction: ltr;
    color: ${mix(bulb(0.2, 0.03), 100, relief, token.colorInk)};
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

  #face {
    --_unit: min((100cqw - 14px) / 208, (100cqh - 14px) / 113);
    position: absolute;
    inset: auto 7px calc(7px * var(--_relief));
    height: ${units(113)};
    font-size: max(1em, ${units(11)});
  }

  #face > :not(div),
  span {
    position: absolute;
  }

  svg {
    width: 100%;
    height: 100%;
    fill: none;
    stroke: currentColor;
  }

  .red {
    color: oklch(from ${token.colorLampRed} 0.39 min(c, 0.15) h);
    stroke: oklch(from ${token.colorLampRed} 0.52 min(c, 0.2) h);
  }

  [part='mark'] {
    left: calc(50% + var(--_x) * ${units(124)});
    top: calc(${units(151)} + var(--_y) * ${units(124)});
    translate: calc(var(--_x) * 50% - 50%) calc(var(--_y) * 50% - 50%);
    white-space: nowrap;
  }

  [part='unit'],
  slot {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [part='unit'] {
    inset: ${units(71)} 20% auto;
    translate: 0 -50%;
    text-align: center;
    font-size: max(${typeSize()}, ${units(17)});
    letter-spacing: 0.08em;
  }

  slot {
    display: block;
    inset: auto calc(50% + ${units(44)}) ${units(4)} ${units(8)};
    text-transform: var(--dt-label-case, uppercase);
  }

  /* The cover of the movement. The needle starts at its edge, so nothing has to be drawn over the needle. */
  #face::after {
    content: '';
    position: absolute;
    inset: ${units(91)} calc(50% - ${units(60)}) ${units(-98)};
    clip-path: inset(-10px 0 ${units(98)});
    border-radius: 50%;
    background: linear-gradient(in srgb, ${mix(bulb(0.34, 0.012), 100, css`var(--_depth)`)}, transparent 17%)
      currentColor;
    box-shadow:
      inset 0 1px 0.5px ${glow(bulb(0.92, 0.07), 40)},
      0 0 5px ${shade(55)};
  }

  [part='needle'] {
    z-index: 2;
    top: ${units(28)};
    left: calc(50% - 0.75px);
    width: 1.5px;
    height: ${units(63.5)};
    transform-origin: 50% ${units(123)};
    will-change: transform;
    background: currentColor;
    /* It stands off the card. */
    box-shadow: 2.5px 2px 2px ${shade(34)};
  }

  [part='glass'] {
    ${maskedScreen(22, 80)}
  }
`;
