import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { capTones } from './cap.ts';

export const controlStyles = css`
  :host {
    --_face: ${token.colorKey};
    ${capTones()}
    --_spring: calc(${token.durationSpring} * var(--_motion));
    vertical-align: middle;
    cursor: pointer;
    outline: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  /* Until it is defined, only the attribute says so. */
  :host(:is(:disabled, [disabled])) {
    cursor: not-allowed;
    opacity: 0.45;
  }

  button {
    margin: 0;
    border: 0;
    color: inherit;
    cursor: inherit;
  }

  /* A panel or tray names a colour that stands out on it. On a bare page the text colour does. */
  :focus-visible {
    outline: 2px solid var(--_focus, currentColor);
    outline-offset: 2px;
  }

  @media (forced-colors: active) {
    :host(:disabled) {
      color: GrayText;
    }
  }
`;
