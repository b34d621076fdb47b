import { css } from 'lit';
import * as token from '../../tokens/generated/variables.ts';

export const tampStyles = css`
  .layout {
    gap: 9px;
  }

  dt-lcd {
    --dt-space-window: 8px 10px;
  }

  .lcd-row {
    gap: 6px;
  }

  .readout {
    gap: 3px;
  }

  .readout dt-digits {
    font-size: 20px;
  }

  .clock {
    display: grid;
    width: 100%;
    height: 6px;
    margin: 7px 0;
  }

  .helmets,
  .kit {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
  }

  .icon {
    width: 13px;
    height: 13px;
    fill: currentColor;
    fill-rule: evenodd;
  }

  .helmets .icon {
    width: 15px;
    height: 15px;
  }

  .icon[data-ghost] {
    opacity: calc(${token.materialGhost} * 1.5);
  }

  .kit dt-digits {
    font-size: 14px;
  }

  .kit dt-digits + .icon {
    margin-left: 3px;
  }

  .status {
    overflow: hidden;
    font-size: 12px;
    line-height: 15px;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .actions {
    display: grid;
    justify-items: center;
    gap: 8px;
  }

  [data-control='charge'] {
    width: 78px;
    height: 78px;
  }

  [data-control='start'] {
    width: 100px;
  }
`;
