import { css } from 'lit';

/** Upright, the switch and Start share the D-pad's rows, which leaves the tall jar more of the case. */
export const styles = css`
  [data-layout='upright'] [data-grid] {
    grid-template:
      'header header header header' 20px
      'screen screen screen menu' minmax(0, 1fr)
      'readouts readouts readouts readouts' auto
      'left sound right right' 100px
      'left start start start' 44px / 150px 76px minmax(0, 1fr) auto;
    row-gap: 6px;
  }

  [data-layout='upright'] [data-area='sound'] {
    flex-direction: column;
    align-items: start;
    justify-content: center;
    padding: 0 0 0 12px;
  }

  [data-layout='upright'] [data-area='sound'] dt-grille {
    flex: none;
    width: 49px;
    height: 28px;
  }

  /* A star must not widen its key, or the rows of levels would not line up. */
  .level {
    display: grid;
    justify-content: center;
    justify-items: center;
    width: 16px;
    white-space: nowrap;
    font-size: 16px;
    line-height: 1;
    letter-spacing: 0;
  }

  [data-area='menu'] dt-tray {
    --dt-size-legend: 11px;
    flex: 1;
    align-content: space-between;
  }
`;
