import { css, unsafeCSS } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';

export const mostTabs = 12;

/** Children are hidden by their place, since an attribute set on one would upset a framework that hydrates it. */
export function otherThan(index: number): string {
  return `::slotted([data-tab]:not(:nth-child(${index + 1} of [data-tab])))`;
}

const hiddenChildren = Array.from(
  { length: mostTabs },
  (_, index) => `[data-shown='${index}']${otherThan(index)}`,
);

export const tabsStyles = css`
  :host {
    display: flow-root;
    min-width: 240px;
    cursor: auto;
    -webkit-user-select: auto;
    user-select: auto;
  }

  [part='tabs'] {
    grid-auto-flow: row;
    grid-template-columns: repeat(auto-fit, minmax(${token.sizeKey}, 1fr));
    row-gap: 14px;
    min-height: ${token.sizeKey};
    margin-bottom: 16px;
    /* Only behind the first row, which is always full. */
    background-size: calc(100% - 6px) calc(${token.sizeKey} - 4px);
    contain: inline-size;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }

  #panel {
    border-radius: 4px;
    outline-offset: 4px;
  }

  ${unsafeCSS(hiddenChildren.join())} {
    display: none !important;
  }
`;
