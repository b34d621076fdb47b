import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { raised } from '../../styles/control.styles.ts';
import { light, mix, shade, sunk } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

export const switchStyles = css`
  :host {
    display: inline-flex;
    align-items: center;
    min-height: ${token.sizeKey};
    touch-action: manipulation;
  }

  button {
    --_mark: ${token.colorWellInk};
    flex: none;
    position: relative;
    width: 48px;
    height: 26px;
    border-radius: 13px;
    background: ${token.colorWell};
    box-shadow: ${sunk()};
    transition: background-color var(--_spring);
  }

  [aria-checked='true'] {
    --_mark: ${token.colorAccentInk};
    background: ${token.colorAccent};
  }

  /* O and I. They are borders, which forced colours keep. */
  button::before {
    content: '';
    position: absolute;
    box-sizing: border-box;
    inset-block: 8.5px;
    inset-inline: 31px 8px;
    border: 1.5px solid var(--_mark);
    border-radius: 5px;
  }

  [aria-checked='true']::before {
    inset-block: 8px;
    inset-inline: 12px 34px;
    border-width: 1px;
    /* Borders are rounded down to whole pixels, which would leave the stroke hollow when it is scaled. */
    background: var(--_mark);
  }

  span {
    --_rise: calc(1.5px * var(--_depth));
    position: absolute;
    /* In print, the thumb's outline lies on the track's. */
    --_gap: calc(3px - ${token.materialLine});
    inset-block: calc(var(--_gap) - var(--_rise) / 2) calc(var(--_gap) + var(--_rise) / 2);
    inset-inline-start: var(--_gap);
    width: calc(26px - var(--_gap));
    border-radius: 13px;
    background:
      repeating-linear-gradient(
          90deg in srgb,
          ${mix(token.colorKeyInk, 42, css`1`)} 0 1px,
          ${light(22)} 0 2px,
          transparent 0 3px
        )
        50% / 8px 9px no-repeat,
      linear-gradient(${light(14)}, ${shade(9)}) var(--_face);
    box-shadow: ${raised()};
    transition: inset-inline-start var(--_spring) cubic-bezier(0.3, 1.3, 0.6, 1);
  }

  [aria-checked='true'] span {
    inset-inline-start: 22px;
  }

  #label {
    ${labelType()}
  }

  :host(:not(:empty)) #label {
    margin-inline-start: 9px;
  }

  @media (forced-colors: active) {
    button:not(:focus-visible) {
      outline: 1px solid;
    }

    span {
      background: ButtonText;
    }

    [aria-checked='true'] span {
      background: Highlight;
    }
  }
`;
