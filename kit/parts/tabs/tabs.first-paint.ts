import { css, unsafeCSS } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { mostTabs, otherThan, tabsStyles } from './tabs.styles.ts';

const hiddenChildren = Array.from(
  { length: mostTabs },
  (_, index) => `:host(${index === 0 ? ':not([selected]), ' : ''}[selected='${index}']) ${otherThan(index)}`,
);

/** CSS cannot print the children's names here, but it can count them. */
const counts = Array.from(
  { length: mostTabs },
  (_, index) => `:host(:has(> :nth-child(${index + 1} of [data-tab]))) { --_tabs: ${index + 1} }`,
);

export const firstPaint: FirstPaint = {
  styles: [controlStyles, tabsStyles],
  before: "[part='tabs']",
  plain: css`
    :host {
      --_tabs: 1;
    }

    ${unsafeCSS(counts.join(''))}

    :host::before {
      display: block;
      height: calc(${token.sizeKey} + 14px);
      background: linear-gradient(90deg, transparent 1.5px, var(--_face) 0 calc(100% - 1.5px), transparent 0)
        0 100% / calc(100% / var(--_tabs)) ${token.sizeKey} repeat-x;
    }

    ${unsafeCSS(hiddenChildren.join())} {
      display: none !important;
    }
  `,
};
