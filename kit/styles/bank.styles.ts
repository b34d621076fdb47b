import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { pressedCap, raisedCap } from './cap.ts';
import { mix, shade } from './light.ts';
import { labelType } from './part.styles.ts';

/** A row of interlocked keys, each under a small lamp. The one that is down has the class `chosen`. */
export const bankStyles = css`
  .bank {
    --_travel: calc(3px * var(--_depth));
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(${token.sizeKey}, 1fr);
    grid-auto-rows: minmax(${token.sizeKey}, auto);
    padding-top: 14px;
    /* The opening in the case, which shows between the keys. */
    background: linear-gradient(
        in srgb,
        ${mix(token.colorShadow, 75, css`var(--_depth) * (1 - var(--_outlined))`)} 0 0
      )
      50% 16px / calc(100% - 6px) calc(100% - 18px) no-repeat;
  }

  .bank button {
    --_rise: var(--_travel);
    --_drop: 0px;
    position: relative;
    display: grid;
    place-items: center;
    min-width: 0;
    margin: 1px 1.5px calc(1px + var(--_travel));
    padding: 0 0.6em;
    border-radius: min(3px, ${token.radiusKey});
    ${labelType(token.sizeLegend)}
    overflow-wrap: anywhere;
    ${raisedCap()}
    translate: 0 var(--_drop);
    touch-action: manipulation;
    transition: var(--_spring) cubic-bezier(0.3, 1.7, 0.6, 1);
    transition-property: translate, box-shadow;
  }

  /* Not on the key, whose focus ring takes the colour of the page's text. */
  .bank button > * {
    color: ${token.colorKeyInk};
  }

  .bank :is(.chosen, :active:enabled) {
    --_drop: calc(var(--_travel) * var(--_motion));
    --_rise: calc(var(--_travel) - var(--_drop));
    ${pressedCap()}
    transition: none;
  }

  .bank :focus-visible {
    z-index: 1;
    outline-offset: 1px;
  }

  /* The lamp is on the case, so it keeps still while its key travels. Lit, it is also the larger. */
  .bank button::before {
    content: '';
    position: absolute;
    inset: calc(-13px - var(--_drop)) calc(50% - 3px) auto;
    height: 6px;
    border-radius: 50%;
    background: ${mix(token.colorShadow, 80, css`var(--_relief)`)};
    box-shadow:
      inset 0 0 0 var(--_line) ${token.colorEdge},
      0 -0.3px 0 0.6px ${shade(60)},
      0 0.8px 0 0.6px ${mix(token.colorHighlight, 35, css`var(--_depth)`)};
    scale: 0.8;
  }

  .bank .chosen::before {
    --_lamp: ${mix(token.colorLampAmber, 100, css`var(--_relief)`, token.colorInk)};
    background: radial-gradient(
      in srgb,
      ${mix(token.colorHighlight, 80, css`var(--_sheen)`, css`var(--_lamp)`)},
      var(--_lamp) 55%
    );
    box-shadow:
      0 0 0 0.7px ${mix(token.colorShadow, 70, css`var(--_relief)`)},
      0 0 7px 2px ${mix(token.colorLampAmber, 45, css`var(--_glow)`)};
    scale: 1.1;
  }

  @media (forced-colors: active) {
    .bank button {
      border: 1px solid;
    }

    .bank .chosen::before {
      inset-inline: 4px;
      border-radius: 0;
      background: Highlight;
    }
  }
`;
