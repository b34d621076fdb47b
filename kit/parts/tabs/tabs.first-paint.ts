import { css, unsafeCSS } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { countChildren, type FirstPaint } from '../../styles/first-paint.ts';
import { mostTabs, otherThan, tabsStyles } from './tabs.styles.ts';

const hiddenChildren = Array.from(
  { length: mostTabs },
  (_, index) => `:host(${index === 0 ? ':not([selected]), ' : ''}[selected='${index}']) ${otherThan(index)}`,
);

export const firstPaint: FirstPaint = {
  styles: [controlStyles, tabsStyles],
  before: "[part='tabs']",
  plain: css`
    ${countChildren('[data-tab]', mostTabs)}

    :host::before {
      display: block;
      height: calc(${token.sizeKey} + 14px);
      background: linear-gradient(90deg, transparent 1.5px, var(--_face) 0 calc(100% - 1.5px), transparent 0)
        0 100% / calc(100% / var(--_children)) ${token.sizeKey} repeat-x;
    }

    ${unsafeCSS(hiddenChildren.join())} {
      display: none !important;
    }
  `,
  // A server gives a hidden child an empty box, which a descendant could still show through.
  page: css`
    @container style(--_folded: 1) {
      dt-tabs > [data-tab] > * {
        display: none !important;
      }
    }
  `,
};
