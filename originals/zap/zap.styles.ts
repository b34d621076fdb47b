import { css } from 'lit';

export const zapStyles = css`
  .layout {
    grid-template:
      'header header header' 18px
      'screen screen menu' auto
      'readouts readouts readouts' auto
      'pad controls controls' 1fr / 150px minmax(0, 1fr) 54px;
    gap: 0;
  }

  .screen,
  .menu {
    margin-block: 8px;
  }

  .screen {
    display: grid;
    margin-right: 6px;
  }

  .screen dt-vfd {
    touch-action: var(--_touch);
  }

  .menu {
    grid-area: menu;
    display: grid;
    align-content: space-between;
  }

  .readouts {
    margin-bottom: 8px;
  }

  .controls {
    display: contents;
  }

  .dpad {
    grid-area: pad;
    align-self: end;
  }

  .actions {
    grid-area: controls;
    margin-left: 8px;
    display: grid;
    place-content: space-between stretch;
  }

  .actions > [shape='round'] {
    justify-self: end;
    order: -1;
  }

  .actions > [shape='pill'] {
    justify-self: start;
  }

  [data-control='start'] {
    width: 74px;
  }

  [data-control='turn'] {
    --dt-size-key: 78px;
  }

  [data-control='turn'] .icon {
    width: 34px;
    height: 34px;
  }

  .footer {
    display: contents;
  }

  .footer > * {
    grid-area: controls;
  }

  .footer dt-switch {
    place-self: end;
    flex-direction: column;
    gap: 4px;
  }

  .footer dt-grille {
    place-self: start;
    width: 42px;
    height: 42px;
    margin: 23px 0 0 15px;
  }

  .lcd-row {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    align-items: end;
    gap: 12px;
  }

  .readout dt-digits {
    font-size: 18px;
  }

  .status dt-bar {
    width: 100%;
    height: 10px;
    margin: 4px 0;
  }

  .icon {
    display: block;
    width: 24px;
    height: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .levels {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 8px;
    --dt-size-legend: 17px;
  }

  .levels .icon {
    width: 11px;
    height: 11px;
    fill: currentColor;
  }
`;
