import { css, unsafeCSS, type CSSResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { undrawn, type FirstPaint } from '../../styles/first-paint.ts';
import { mix } from '../../styles/light.ts';
import { digitsStyles } from './digits.styles.ts';
import { maxLength } from './cells.ts';
import { colonWidth, figureHeight, figureWidths, gap, lean } from './outlines.ts';

const cell = css`var(--_cell)`;
const em = (units: number): CSSResult => css`
  ${units / figureHeight}em
`;
const lengths = Array.from(
  { length: maxLength },
  (_, at) => `:host([length='${at + 1}']) { --_length: ${at + 1} }`,
);

export const firstPaint: FirstPaint = {
  styles: [digitsStyles],
  plain: css`
    /* Each character is given a cell's width. A point or a colon has no cell, so one of each is taken off again. */
    :host::before {
      --_cell: ${em(figureWidths[7] + gap)};
      --_point: 0;
      --_colon: 0;
      content: attr(value);
      height: 1em;
      min-width: ${cell};
      margin-inline-end: calc(
        ${em(lean - gap)} - var(--_point) * ${cell} - var(--_colon) * (${cell} - ${em(colonWidth)})
      );
      font:
        1em / 1 monospace,
        monospace;
      letter-spacing: calc(${cell} - 1ch);
      white-space: pre;
      visibility: hidden;
    }

    :host([segments='14'])::before {
      --_cell: ${em(figureWidths[14] + gap)};
    }

    :host([value*='.'])::before,
    :host([value*=','])::before {
      --_point: 1;
    }

    :host([value*=':'])::before {
      --_colon: 1;
    }

    :host([length]:not([length='0']))::before {
      width: calc((var(--_length) + var(--_point) + var(--_colon)) * ${cell});
    }

    :host {
      background: ${mix(css`currentColor`, 100, css`${token.materialGhost} * ${undrawn}`)};
    }

    ${unsafeCSS(lengths.join(''))}
  `,
};
