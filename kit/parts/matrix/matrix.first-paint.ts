import { css, unsafeCSS } from 'lit';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { matrixStyles } from './matrix.styles.ts';
import { margin } from './dot-painter.ts';

/** A browser that cannot read a number from an attribute needs a rule for each. */
const mostListed = { columns: 64, rows: 32 };
const listed = Object.entries(mostListed).flatMap(([name, most]) =>
  Array.from({ length: most }, (_, at) => `:host([${name}='${at + 1}']) { --_${name}: ${at + 1} }`),
);

export const firstPaint: FirstPaint = {
  styles: [windowStyles, matrixStyles],
  before: 'canvas',
  plain: css`
    :host {
      --_columns: 16;
      --_rows: 7;
    }

    ${unsafeCSS(listed.join(''))}

    @supports (order: attr(rows type(<integer>))) {
      :host([columns]) {
        --_columns: clamp(1, attr(columns type(<integer>), 16), 256);
      }

      :host([rows]) {
        --_rows: clamp(1, attr(rows type(<integer>), 7), 256);
      }
    }

    :host::before {
      aspect-ratio: calc(var(--_columns) + ${2 * margin}) / calc(var(--_rows) + ${2 * margin});
    }
  `,
};
