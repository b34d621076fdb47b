import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { ribbedThumb } from '../../styles/cap.ts';
import { outline } from '../../styles/light.ts';
import { controlLabel } from '../../styles/part.styles.ts';
import { sunk } from '../../styles/recess.ts';

export const switchStyles = css`
  :host {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    min-height: ${token.sizeKey};
    touch-action: manipulation;
  }

  button {
    --_mark: ${token.colorWellInk};
    flex: none;
    position: relative;
    width: 48px;
    height: 26px;
    border-radius: 7px;
    background: ${token.colorWell};
    box-shadow:
      inset ${outline()},
      ${sunk()};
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
    inset-inline: 32px 7px;
    border: 1.5px solid var(--_mark);
    border-radius: 5px;
  }

  [aria-checked='true']::before {
    inset-block: 8px;
    inset-inline: 10px 36px;
    border-width: 1px;
    /* Borders are rounded down to whole pixels, which would leave the stroke hollow when it is scaled. */
    background: var(--_mark);
  }

  span {
    position: absolute;
    inset-block: 1.5px;
    inset-inline-start: 1.5px;
    width: 25px;
    border-radius: 5.5px;
    ${ribbedThumb()}
    transition: inset-inline-start var(--_spring) cubic-bezier(0.3, 1.3, 0.6, 1);
  }

  [aria-checked='true'] span {
    inset-inline-start: 21.5px;
  }

  #label {
    ${controlLabel()}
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
