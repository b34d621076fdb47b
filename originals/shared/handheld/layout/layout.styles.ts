import { css } from 'lit';
import * as token from '../../../../tokens/generated/variables.ts';

/** The styles of every layout helper, so that a game has none to list. */
export const layoutStyles = css`
  .key {
    flex: none;
    height: var(--dt-size-key);
  }

  .key::part(cap) {
    padding: 0;
  }

  /* An icon gives way to a legend that needs a second line. */
  .key-face {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1px;
    max-height: calc(var(--dt-size-key) - 6px);
  }

  .key-face > .legend {
    flex: none;
  }

  /* A cap that took a layer only while it sprang back would have everything round it drawn again. */
  [part='controls'] dt-key::part(cap),
  dt-dpad::part(key) {
    will-change: translate;
  }

  /* A long one gives up its spacing and a little of its size, then takes up to three lines, and then is cut. */
  .legend {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    width: max-content;
    overflow: hidden;
    font-size: clamp(10px, var(--_fit), 1em);
    line-height: 1.05;
    letter-spacing: clamp(0px, var(--_fit) - 10px, 0.06em);
    hyphens: auto;
    text-align: center;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .arrow {
    display: block;
    width: 14px;
    height: 14px;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .lcd {
    --dt-space-window: 7px 10px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .lcd-row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  .figure,
  .lcd-column {
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-items: center;
    gap: 3px;
    min-width: 0;
  }

  .lcd-column {
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
  }

  .figure > span,
  .words {
    max-width: 100%;
    overflow: hidden;
    letter-spacing: 0.06em;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .words {
    font-size: 12px;
    line-height: 14px;
  }

  .words dt-digits {
    display: flex;
    align-items: center;
    height: 14px;
    padding: 0 1px;
    font-size: 12px;
  }

  .words dt-digits::part(figures) {
    max-width: 100%;
  }

  .lcd [data-ghost] {
    opacity: calc(${token.materialGhost} * 1.5);
  }
`;
