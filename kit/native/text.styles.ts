import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { mix } from '../styles/light.ts';
import { labelType } from '../styles/part.styles.ts';
import { proseStyles } from './prose.styles.ts';
import { onSurface } from './surface.ts';

const rule = mix(css`currentColor`, 35, css`1`);

/** Headings, labels, links, tables and the like. */
export const textStyles = css`
  ${proseStyles}

  ${onSurface('h1')} {
    font-size: 1.75rem;
  }

  ${onSurface('h2')} {
    font-size: 1.375rem;
  }

  ${onSurface('h3')} {
    font-size: 1.125rem;
  }

  ${onSurface('label, legend, th, caption, dt, summary')} {
    ${labelType()}
  }

  /* The ink is the one colour that every finish holds to 4.5:1 on its case. */
  ${onSurface('a[href]')} {
    color: inherit;
    text-decoration: underline 1px;
    text-underline-offset: 0.2em;
  }

  ${onSurface('a[href]:hover')} {
    text-decoration-thickness: 2px;
  }

  ${onSurface('kbd')} {
    display: inline-block;
    min-width: 0.9em;
    padding: 0 0.4em;
    border: solid ${token.colorEdge};
    border-width: 1px 1px 2px;
    border-radius: 4px;
    background: ${token.colorKey};
    color: ${token.colorKeyInk};
    font: 600 max(11px, 0.85em) / 1.4 ${token.fontLabel};
    text-align: center;
  }

  ${onSurface('fieldset')} {
    min-width: 0;
    margin: 0;
    padding: 12px 14px 14px;
    border: 1px solid ${rule};
    border-radius: 6px;
  }

  ${onSurface('legend')} {
    padding: 0 6px;
  }

  ${onSurface('hr')} {
    border: solid ${rule};
    border-width: 1px 0 0;
  }

  ${onSurface('table')} {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  ${onSurface('th, td, caption')} {
    padding: 8px 6px;
    text-align: start;
  }

  ${onSurface('tr + tr, thead + tbody')} {
    border-top: 1px solid ${rule};
  }

  ${onSurface('details')} {
    border-top: 1px solid ${rule};
  }

  ${onSurface('summary')} {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: ${token.sizeKey};
    cursor: pointer;
  }

  ${onSurface('summary')}::after {
    content: '';
    width: 6px;
    height: 6px;
    margin: 0 6px;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    rotate: 45deg;
  }

  ${onSurface('[open] > summary')}::after {
    rotate: 225deg;
  }

  ${onSurface(':is(a, summary):focus-visible')} {
    outline: 2px solid var(--_focus, currentColor);
    outline-offset: 2px;
  }
`;
