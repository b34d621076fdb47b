import { css } from 'lit';

export const snakeStyles = css`
  .lcd-row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
  }

  .status {
    gap: 9px;
    font-size: 12px;
  }

  .status span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .status dt-bar {
    width: 94px;
    height: 8px;
  }

  [data-control='start'] {
    width: 100px;
  }
`;
