import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';

export const consoleStyles = css`
  .layout {
    grid-template:
      'header header header' 20px
      'left screen right' auto
      'footer footer footer' minmax(0, 1fr) / minmax(0, 1fr) 640px minmax(0, 1fr);
    gap: 12px;
  }

  .readouts {
    grid-area: 3 / 2;
    position: relative;
    display: grid;
    --dt-space-window: 0 16px;
  }

  .readouts dt-lcd {
    display: grid;
    align-items: center;
  }

  .screen dt-vfd {
    display: block;
    --dt-radius-inner: 8px;
    --dt-radius-window: 8px;
  }

  dt-pixel-panel {
    touch-action: var(--_touch);
  }

  [data-captures-touch] dt-pixel-panel {
    cursor: crosshair;
  }

  .controls,
  .crow-controls {
    display: grid;
    grid-template: 'caption' 24px 'pad' 160px 'keys' auto 'menu' 1fr / minmax(0, 1fr);
    place-items: center;
    gap: 18px;
    padding-top: 12px;
  }

  .controls {
    grid-area: left;
  }

  .crow-controls {
    grid-area: right;
  }

  .caption {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 92%;
    overflow: hidden;
    font-size: 12px;
    letter-spacing: 0.2em;
    white-space: nowrap;
  }

  .caption::before,
  .caption::after {
    content: '';
    flex: 1;
    border-top: 1px solid;
    opacity: 0.35;
  }

  .dpad,
  .stick,
  .keys.tools {
    grid-area: pad;
  }

  .stick {
    --dt-space-tray: 47px;
  }

  .keys {
    grid-area: keys;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    box-sizing: border-box;
    width: 150px;
    --dt-space-tray: 6px;
    --dt-radius-inner: calc(${token.radiusKey} + 6px);
  }

  .keys dt-key::part(cap),
  .menu dt-key::part(cap) {
    padding: 0;
  }

  .keys dt-key {
    touch-action: var(--_touch);
  }

  .menu {
    grid-area: menu;
    align-self: end;
    --dt-space-tray: 6px;
  }

  .menu dt-key {
    width: 108px;
  }

  .lcd-row {
    gap: 20px;
  }

  .status {
    flex: 1;
    min-width: 0;
    gap: 8px;
    font-size: 15px;
  }

  .tally {
    font-size: 11px;
  }

  dialog {
    width: 420px;
  }
`;
