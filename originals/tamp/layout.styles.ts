import { css } from 'lit';

export const styles = css`
  [data-area='readouts'] dt-lcd {
    gap: 4px;
  }

  .kit {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    fill: currentColor;
  }

  .kit svg {
    width: 13px;
    height: 13px;
  }

  .kit dt-digits {
    font-size: 14px;
  }

  .kit dt-digits + svg {
    margin-left: 3px;
  }

  [data-layout='wide'] .kit {
    flex: 1;
    justify-content: space-between;
  }

  /* On a small phone the gaps and the right wing give way, so that the picture's words are 9 px high. */
  [data-layout='upright'] [data-grid] {
    inset-block: 12px;
    row-gap: 6px;
  }

  [data-layout='wide'][data-width='624'] [data-grid] {
    inset-inline: 10px;
    grid-template-columns: 150px minmax(0, 1fr) auto 130px;
  }
`;
