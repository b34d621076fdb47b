import { css, unsafeCSS } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { capTones } from '../styles/cap.ts';
import { mix } from '../styles/light.ts';
import { onSurface } from './surface.ts';
import { field, sill, textFieldStyles } from './text-field.styles.ts';

const invalid = ':is(:user-invalid, [aria-invalid=true])';
const picture = (path: string): string =>
  `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20' fill='none' stroke='black' stroke-width='1.6'%3E%3Cpath d='${path}'/%3E%3C/svg%3E")`;

/** Fields of every type, in every state. */
export const fieldStyles = css`
  ${textFieldStyles}

  ${onSurface('input, textarea, select, button, progress')} {
    --_face: ${token.colorKey};
    ${capTones()}
    accent-color: ${token.colorAccent};
  }

  ${onSurface(field)}::placeholder {
    color: inherit;
    font-style: italic;
    font-weight: 400;
    opacity: 0.85;
  }

  /* A browser's own colour cannot be overridden, only clipped away and covered. */
  ${onSurface(`${field}:autofill`)} {
    --_flood: inset 0 0 0 99px ${mix(token.colorAccent, 16, css`1`, token.colorWell)};
    --_sill: inset 4px 0 ${token.colorAccent}, ${sill};
    background-clip: text;
    caret-color: ${token.colorWellInk};
    -webkit-text-fill-color: ${token.colorWellInk};
  }

  ${onSurface(`${field}${invalid}`)} {
    --_sill: ${sill}, inset 0 -4px ${token.colorLampRed};
  }

  ${onSurface(`:is(input, textarea, select)${invalid}:not(:focus-visible)`)} {
    outline: 1.5px dashed var(--_focus, currentColor);
    outline-offset: 3px;
  }

  ${onSurface(':is(input, textarea, select, button):disabled')} {
    cursor: not-allowed;
    opacity: 0.45;
  }

  /* The browser's own is black, even on a black field. */
  ${onSurface('input')}::-webkit-calendar-picker-indicator {
    background: currentColor;
    mask: ${unsafeCSS(picture('M5 7.5l5 5 5-5'))} center / contain no-repeat;
  }
`;
