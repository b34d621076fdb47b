import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { lighting, mix } from '../styles/light.ts';
import { recess, sunk } from '../styles/recess.ts';
import { onSurface } from './surface.ts';

const notText = 'checkbox radio range color file button submit reset image'
  .split(' ')
  .map((type) => `[type=${type}]`);
export const field = `:is(input:not(${notText.join()}), textarea, select)`;
/** Ink stands out on any case. The edge colour need not, where the keys do. */
const sillColor = mix(token.colorInk, 80, css`1`, token.colorCaseBottom);
export const sill = css`inset 0 -1px ${sillColor}`;

/** A text field, cut into the case. The games' dialogs take this without the rarer states of `fieldStyles`. */
export const textFieldStyles = css`
  ${onSurface('input, textarea, select, button, progress')} {
    ${lighting()}
    box-sizing: border-box;
    max-width: 100%;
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

  /* It is printed on the case, where one that can be changed is cut into it. */
  ${onSurface(`${field}[readonly]`)} {
    background: none;
    color: inherit;
    box-shadow:
      inset 0 0 0 1px ${mix(css`currentColor`, 35, css`1`)},
      var(--_sill);
  }

  ${onSurface(':is(input, textarea, select, button):focus-visible')} {
    outline: 2px solid var(--_focus, currentColor);
    outline-offset: 2px;
  }

  @media (forced-colors: active) {
    ${onSurface(field)} {
      border: 1px solid;
    }
  }
`;
