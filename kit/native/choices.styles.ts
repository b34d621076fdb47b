import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { cast, contact, pressedCap, raisedCap } from '../styles/cap.ts';
import { mix } from '../styles/light.ts';
import { labelType } from '../styles/part.styles.ts';
import { slot, sunk } from '../styles/recess.ts';
import { onSurface } from './surface.ts';

const dropdown = 'select:not([multiple], [size])';
const tick = 'input:is([type=checkbox], [type=radio])';
const button = ':is(button, input:is([type=button], [type=submit], [type=reset]))';

const buttonFace = css`
  --_rise: calc(3px * var(--_depth));
  min-width: calc(${token.sizeKey} - 2px);
  min-height: calc(${token.sizeKey} - 5px);
  margin: 1px 1px 4px;
  padding: 0 0.9em;
  border: 0;
  border-radius: ${token.radiusKey};
  color: ${token.colorKeyInk};
  cursor: pointer;
  ${labelType(token.sizeLegend)}
  ${raisedCap()}
`;

/** Selects, tick boxes, buttons and progress bars. They need `fieldStyles` before them. */
export const choiceStyles = css`
  ${onSurface(dropdown)} {
    --_arrow: transparent calc(50% - 1.1px), currentColor 0 calc(50% + 1.1px), transparent 0;
    --_end: right;
    padding-inline-end: 36px;
    appearance: none;
    background:
      linear-gradient(45deg, var(--_arrow)) var(--_end) var(--_one, 19px) center / 6px 6px no-repeat,
      linear-gradient(-45deg, var(--_arrow)) var(--_end) var(--_other, 14px) center / 6px 6px no-repeat,
      ${token.colorWell};
    cursor: pointer;
  }

  ${onSurface(`${dropdown}:dir(rtl)`)} {
    --_end: left;
    --_one: 14px;
    --_other: 19px;
  }

  ${onSurface('select :is(option, optgroup)')} {
    background: ${token.colorWell};
    color: ${token.colorWellInk};
  }

  @supports (appearance: base-select) {
    ${onSurface(dropdown)},
    ${onSurface(dropdown)}::picker(select) {
      appearance: base-select;
    }

    ${onSurface(dropdown)} {
      --_arrow: transparent 0 0;
      align-items: center;
      padding-block: 0;
      padding-inline-end: 4px;
    }

    ${onSurface(dropdown)}::picker-icon {
      --_rise: calc(2px * var(--_depth));
      --_stroke: transparent calc(50% - 1.1px), ${token.colorKeyInk} 0 calc(50% + 1.1px), transparent 0;
      content: '';
      flex: none;
      width: 34px;
      height: 33px;
      margin-bottom: var(--_rise);
      border-radius: 3px;
      ${raisedCap()}
      background:
        linear-gradient(45deg, var(--_stroke)) 12px 14px / 6px 6px no-repeat,
        linear-gradient(-45deg, var(--_stroke)) 16px 14px / 6px 6px no-repeat,
        linear-gradient(in srgb, var(--_dim) 14%, var(--_lit) 84%);
    }

    ${onSurface(dropdown)}::picker(select) {
      margin-block: 6px;
      padding: 4px;
      border: 1px solid ${token.colorEdge};
      border-radius: 7px;
      background: ${token.colorWell};
      color: inherit;
      box-shadow: ${cast(css`10px`)};
    }

    ${onSurface(`${dropdown} option`)} {
      min-height: 36px;
      padding: 0 10px;
      border-radius: 4px;
    }

    ${onSurface(`${dropdown} option:enabled:is(:hover, :focus-visible)`)} {
      background: ${token.colorAccent};
      color: ${token.colorAccentInk};
      outline: none;
    }

    ${onSurface(`${dropdown} option:disabled`)} {
      opacity: 0.45;
    }
  }

  ${onSurface(tick)} {
    display: inline-grid;
    flex: none;
    width: 24px;
    height: 24px;
    margin: 10px 2px;
    margin-inline-end: 9px;
    border-radius: 5px;
    vertical-align: middle;
    appearance: none;
    background: ${token.colorWell};
    box-shadow:
      inset 0 0 0 1px ${token.colorEdge},
      ${sunk()};
    cursor: pointer;
  }

  ${onSurface(`label:has(> ${tick})`)} {
    margin-inline-end: 14px;
  }

  ${onSurface('input[type=radio]')} {
    border-radius: 50%;
  }

  /* A small cap, which carries the mark. */
  ${onSurface(`${tick}:checked, input[type=checkbox]:indeterminate`)}::before,
  ${onSurface(`${tick}:checked, input[type=checkbox]:indeterminate`)}::after {
    content: '';
    grid-area: 1 / 1;
    margin: 2px;
    border-radius: inherit;
  }

  ${onSurface(tick)}::before {
    background: ${token.colorAccent};
    box-shadow: ${contact()};
  }

  ${onSurface(tick)}::after {
    background: ${token.colorAccentInk};
    clip-path: polygon(20% 52%, 29% 43%, 43% 57%, 72% 27%, 81% 36%, 43% 75%);
  }

  ${onSurface('input[type=radio]')}::after {
    clip-path: circle(19%);
  }

  ${onSurface('input[type=checkbox]:indeterminate')}::after {
    clip-path: inset(44% 24%);
  }

  ${onSurface(button)} {
    ${buttonFace}
  }

  ${onSurface('input')}::file-selector-button {
    ${buttonFace}
    margin-inline-end: 12px;
  }

  ${onSurface('input[type=file]')} {
    padding: 2px 2px 6px;
    color: inherit;
    font: 500 1rem ${token.fontLabel};
  }

  ${onSurface(`${button}:enabled:active`)} {
    ${pressedCap()}
  }

  ${onSurface('progress')} {
    --_fill: ${mix(token.colorLampAmber, 100, css`var(--_relief)`, token.colorWellInk)};
    height: 12px;
    padding: 2px;
    border: 0;
    border-radius: 6px;
    vertical-align: middle;
    appearance: none;
    ${slot()}
  }

  ${onSurface('progress')}::-webkit-progress-bar {
    background: none;
  }

  ${onSurface('progress')}::-webkit-progress-value {
    border-radius: 4px;
    background: var(--_fill);
  }

  ${onSurface('progress')}::-moz-progress-bar {
    border-radius: 4px;
    background: var(--_fill);
  }

  ${onSurface('progress:indeterminate')} {
    --_fill: none;
    background-image: repeating-linear-gradient(
      -45deg in srgb,
      transparent 0 5px,
      ${token.colorLampAmber} 0 7px
    );
  }

  @media (forced-colors: active) {
    ${onSurface(`${tick}, progress, select`)} {
      appearance: auto;
    }

    ${onSurface(tick)}::before,
    ${onSurface(tick)}::after {
      display: none;
    }

    ${onSurface(button)} {
      border: 1px solid;
    }
  }
`;
