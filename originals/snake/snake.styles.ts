import { css } from 'lit';

export const snakeStyles = css`
  .status dt-bar {
    width: 94px;
    height: 8px;
  }

  [data-control='start'] {
    width: 100px;
  }
`;
