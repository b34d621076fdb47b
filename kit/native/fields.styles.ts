import { css, unsafeCSS } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { capTones } from '../styles/cap.ts';
import { lighting, mix } from '../styles/light.ts';
import { recess, sunk } from '../styles/recess.ts';
import { onSurface } from './surface.ts';

const notText = 'checkbox radio range color file button submit reset image'
  .split(' ')
  .map((type) => `[type=${type}]`);
const field = `:is(input:not(${notText.join()}), textarea, select)`;
const invalid = ':is(:user-invalid, [aria-invalid=true])';
/** Ink stands out on any case. The edge colour need not, where the keys do. */
const sillColor = mix(token.colorInk, 80, css`1`, token.colorCaseBottom);
const sill = css`inset 0 -1px ${sillColor}`;
const picture = (path: string): string =>
  `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20' fill='none' stroke='black' stroke-width='1.6'%3E%3Cpath d='${path}'/%3E%3C/svg%3E")`;

/** Text fields of every type, cut into the case. */
export const fieldStyles = css`
  ${onSurface('input, textarea, select, button, progress')} {
    ${lighting()}
    --_face: ${token.colorKey};
    ${capTones()}
    box-sizing: border-box;
    max-width: 100%;
    accent-color: ${token.colorAccent};
    print-color-adjust: exact;
  }

  ${onSurface(field)} {
    /* The lower edge is where a field reaches 3:1 against any case. */
    --_sill: ${sill};
    --_flood: 0 0 transparent;
    min-height: ${token.sizeKey};
    margin: 0;
    padding: 10px 12px;
    border: 0;
    border-radius: 5px;
    color: ${token.colorWellInk};
    font: 600 1rem / 1.4 ${token.fontLabel};
    letter-spacing: 0.02em;
    text-transform: none;
    ${recess()}
    box-shadow:
      var(--_sill),
      inset 0 0 0 var(--_line) ${mix(sillColor, 100, css`var(--_outlined)`)},
      ${sunk()},
      var(--_flood);
  }

  ${onSurface(field)}::placeholder {
    color: inherit;
    font-style: italic;
    font-weight: 400;
    opacity: 0.85;
  }

  /* It is printed on the case, where one that can be changed is cut into it. */
  ${onSurface(`${field}[readonly]`)} {
    background: none;
    color: inherit;
    box-shadow:
      inset 0 0 0 1px ${mix(css`currentColor`, 35, css`1`)},
      var(--_sill);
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

  ${onSurface(`input${invalid}, textarea${invalid}, select${invalid}`)} {
    outline: 1.5px dashed var(--_focus, currentColor);
    outline-offset: 3px;
  }

  ${onSurface(':is(input, textarea, select, button):focus-visible')} {
    outline: 2px solid var(--_focus, currentColor);
    outline-offset: 2px;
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

  @media (forced-colors: active) {
    ${onSurface(field)} {
      border: 1px solid;
    }
  }
`;
