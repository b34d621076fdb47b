import { css } from 'lit';
import * as token from '../../../../tokens/generated/variables.ts';

export const caseStyles = css`
  :host([hidden]) {
    display: none !important;
  }

  :host(:fullscreen) {
    background: ${token.colorGlass};
  }

  .case {
    --_depth: calc(${token.volumeDepth} * (1 - ${token.materialPrint}));
    --_shade: color-mix(in srgb, ${token.colorShadow} calc(40% * var(--_depth)), transparent);
    --_light: color-mix(in srgb, ${token.colorHighlight} calc(35% * var(--_depth)), transparent);
    --_touch: manipulation;
    position: absolute;
    inset: 0;
    margin: auto;
    width: calc(var(--_width) * 1px);
    height: calc(var(--_height) * 1px);
    border-radius: ${token.radiusPanel};
    outline: none;
    /* The case is one object, like a picture of it: nothing on it changes sides or takes the page's type. */
    direction: ltr;
    writing-mode: horizontal-tb;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    white-space: normal;
    word-spacing: normal;
    font: 600 ${token.sizeLabel} / 1 ${token.fontLabel};
    letter-spacing: 0.12em;
    text-transform: uppercase;
    touch-action: var(--_touch);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  .case[data-captures-touch] {
    --_touch: none;
  }

  .case[data-motion='reduce'] {
    --dt-motion: 0;
  }

  .case[data-motion='full'] {
    --dt-motion: 1;
  }

  /* The ring lies on the page and not on the case, so it takes the page's text colour. */
  .case:focus-visible {
    outline: 3px solid currentColor;
    outline-offset: 3px;
  }

  .case > dt-panel {
    box-sizing: border-box;
    width: 100%;
    height: 100%;
  }

  .layout {
    position: relative;
    display: grid;
    grid-template: 'header' auto 'screen' auto 'readouts' auto 'controls' 1fr 'footer' auto / minmax(0, 1fr);
    gap: 10px;
    height: calc(var(--_height) * 1px - 2 * ${token.spacePanel});
    font: inherit;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  .header,
  .controls,
  .footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-width: 0;
  }

  .header {
    grid-area: header;
    padding: 0 8px;
  }

  .title {
    flex: 1;
    overflow: hidden;
    font-size: 16px;
    line-height: 20px;
    letter-spacing: 0.24em;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .screen {
    grid-area: screen;
    min-height: 0;
  }

  .readouts {
    grid-area: readouts;
  }

  .controls {
    grid-area: controls;
  }

  /* A cap that took a layer only while it sprang back would have everything round it drawn again. */
  .controls dt-key::part(cap) {
    will-change: translate;
  }

  .footer {
    grid-area: footer;
    padding: 0 6px;
  }

  .readout {
    display: grid;
    justify-items: center;
    gap: 5px;
    font-size: 10px;
    white-space: nowrap;
  }

  .readout dt-digits {
    font-size: 24px;
  }

  .lcd-row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }

  .scoreboard {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
  }

  .scoreboard .status {
    gap: 9px;
    font-size: 12px;
  }

  .status span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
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

  .arrow[data-direction='right'] {
    rotate: 90deg;
  }
  .arrow[data-direction='down'] {
    rotate: 180deg;
  }
  .arrow[data-direction='left'] {
    rotate: 270deg;
  }

  .announcer {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    text-transform: none;
  }
`;
