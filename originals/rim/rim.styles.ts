import { css } from 'lit';
import { materialGhost } from '../../tokens/generated/variables.ts';

export const rimStyles = css`
  .layout {
    gap: 8px;
  }

  .case[data-status='playing'] dt-vector-screen {
    cursor: crosshair;
  }

  dt-lcd {
    --dt-space-window: 8px 12px;
    display: grid;
    gap: 6px;
  }

  .readout {
    gap: 3px;
  }

  .readout dt-digits {
    font-size: 18px;
  }

  .status {
    flex: 1;
    overflow: hidden;
    font-size: 11px;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .tally {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 11px;
    fill: currentColor;
    fill-rule: evenodd;
  }

  .tally .off {
    opacity: ${materialGhost};
  }

  .controls {
    flex-wrap: wrap;
    align-content: space-evenly;
    gap: 6px 0;
  }

  .controls dt-tray[shape='pill'] dt-key {
    width: 61px;
  }

  .controls dt-key::part(cap) {
    padding: 0;
  }

  dt-knob {
    width: 92px;
    touch-action: var(--_touch);
  }

  [data-control='fire'] {
    --dt-size-key: 76px;
  }

  .footer {
    height: 32px;
  }

  [data-control='start'] {
    width: 72px;
  }
`;
