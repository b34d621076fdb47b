import { css, unsafeCSS } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { sideways, upright } from '../case-size.ts';

export const phoneStyles = css`
  @media ${unsafeCSS(sideways)}, ${unsafeCSS(upright)} {
    .case {
      --dt-space-panel: 8px;
      --dt-size-legend: 11px;
    }

    dialog {
      --dt-space-panel: 14px;
    }

    .caption,
    .footer dt-grille {
      display: none;
    }

    .readouts {
      --dt-space-window: 0 10px;
      --dt-radius-inner: 8px;
    }

    .lcd-row {
      gap: 8px;
    }

    .readout {
      gap: 3px;
      letter-spacing: 0.05em;
    }

    .readout dt-digits {
      font-size: 17px;
    }

    .status {
      font-size: 12px;
    }

    .tally {
      font-size: 10px;
    }

    .keys,
    .menu {
      --dt-space-tray: 2px;
      --dt-radius-inner: calc(${token.radiusKey} + 2px);
    }

    .keys dt-key::part(cap) {
      letter-spacing: 0.02em;
    }

    .dpad {
      --dt-space-tray: 3px;
    }

    .stick {
      --dt-space-tray: 36px;
    }
  }

  @media ${unsafeCSS(sideways)} {
    .layout {
      --_wing: max(94px, (var(--_width) * 1px - 482px) / 2);
      grid-template: 'left readouts right' 42px 'left screen right' minmax(0, 1fr) / var(--_wing) minmax(
          0,
          1fr
        ) var(--_wing);
      gap: 4px;
    }

    .header {
      grid-area: right;
      place-self: start center;
      height: 44px;
    }

    .title {
      display: none;
    }

    .footer {
      grid-area: left;
      position: relative;
      z-index: 2;
      place-self: start center;
      height: 44px;
      padding: 0;
    }

    .footer dt-switch {
      gap: 4px;
      letter-spacing: 0.02em;
    }

    .screen {
      align-self: center;
    }

    .readouts {
      grid-area: readouts;
    }

    .controls,
    .crow-controls {
      z-index: 1;
      grid-template: 'menu' auto 'pad' 1fr 'keys' auto / minmax(0, 1fr);
      gap: 8px;
      padding: 46px 0 8px;
    }

    .controls {
      justify-items: start;
    }

    .crow-controls {
      justify-items: end;
    }

    .keys,
    .menu {
      justify-self: center;
      box-sizing: border-box;
      width: min(100%, 124px);
    }

    .menu {
      align-self: start;
    }

    .menu dt-key {
      width: 100%;
    }

    .stick {
      --dt-space-tray: calc(min(var(--_wing), 128px) / 2 - 28px);
    }

    .dpad {
      margin-left: -3px;
    }
  }

  /* Here the D-pad reaches over the screen, so its well goes and the street shows through its right key. */
  @media ${unsafeCSS(sideways)} and (max-aspect-ratio: 2.142) {
    .dpad {
      visibility: hidden;
    }

    .dpad-keys {
      visibility: visible;
    }

    .dpad dt-key[data-direction='right'] {
      opacity: 0.6;
    }
  }

  @media ${unsafeCSS(upright)} {
    .layout {
      grid-template:
        'header header' 28px
        'screen screen' auto
        'readouts readouts' 68px
        'left right' minmax(0, 1fr)
        'footer footer' 28px / 1fr 1fr;
      gap: 4px;
    }

    .readouts {
      grid-area: readouts;
    }

    .lcd-row {
      flex-wrap: wrap;
      gap: 6px;
    }

    .status {
      display: flex;
      flex-basis: 100%;
      justify-content: space-between;
      order: -1;
    }

    .controls,
    .crow-controls {
      grid-template: 'pad' 140px 'keys' auto 'menu' auto / minmax(0, 1fr);
      gap: 4px;
      padding: 4px 0 0;
    }

    dialog {
      width: 300px;
    }
  }
`;
