import { css, unsafeCSS } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import type { FirstPaint } from '../../styles/first-paint.ts';
import { mostTabs, otherThan, tabsStyles } from './tabs.styles.ts';

const hiddenChildren = Array.from(
  { length: mostTabs },
  (_, index) => `:host(${index === 0 ? ':not([selected]), ' : ''}[selected='${index}']) ${otherThan(index)}`,
);

export const firstPaint: FirstPaint = {
  styles: [controlStyles, tabsStyles],
  before: "[part='tabs']",
  plain: css`
    :host::before {
      display: block;
      height: calc(${token.sizeKey} + 14px);
      background: linear-gradient(var(--_face) 0 0) 0 100% / 100% ${token.sizeKey} no-repeat;
    }

    ${unsafeCSS(hiddenChildren.join())} {
      display: none !important;
    }
  `,
};
