import { css } from 'lit';
import { caseSize, smallDesktop } from './case-size.ts';

export const styles = css`
  [data-area='left'],
  [data-area='right'] {
    flex-flow: column;
    --dt-space-tray: 3px;
  }

  [data-area='menu'],
  [data-layout='wide'] [data-area='menu'] {
    justify-content: center;
    margin: 0;
  }

  [data-area='screen'] {
    --_mask: 6px;
  }

  .thumb {
    display: flex;
    align-items: end;
    --dt-space-tray: 5px;
  }

  .thumb > :last-child {
    margin: 0 0 34px 2px;
  }

  [data-layout='upright'] [data-grid] {
    inset: 10px 6px 8px;
    grid-template:
      'header header header header' 20px
      'screen screen screen screen' minmax(0, 1fr)
      'readouts readouts readouts readouts' auto
      'left left right right' minmax(150px, auto)
      'sound menu menu start' 44px / minmax(0, 1fr) 34px 48px auto;
    gap: 6px 0;
  }

  [data-layout='wide'] [data-grid] {
    inset: 10px 8px;
    grid-template:
      'header screen menu' 44px
      'left screen right' minmax(0, 1fr)
      'sound readouts start' 46px / 150px minmax(0, 1fr) clamp(108px, 100% - 520px, 150px);
    gap: 4px 6px;
  }

  [data-layout='wide'] [data-area='screen'],
  [data-layout='wide'] [data-area='readouts'] {
    margin: 0;
  }

  [data-layout='wide'] .thumb {
    flex-direction: column-reverse;
    align-items: center;
  }

  [data-layout='wide'] .thumb > :last-child {
    margin: 0 0 10px;
  }

  [data-width='${caseSize.width}'] [data-grid] {
    inset: 22px 20px;
    grid-template:
      'header screen .' 44px
      'left screen right' minmax(0, 1fr)
      'menu screen start' 56px
      'sound readouts .' auto / minmax(0, 1fr) 652px minmax(0, 1fr);
    gap: 14px 12px;
  }

  [data-width='${caseSize.width}'] :is([data-area='left'], [data-area='right']) {
    justify-content: space-between;
    --dt-space-tray: 6px;
  }

  [data-width='${smallDesktop.width}'] [data-grid] {
    inset: 18px 16px;
    grid-template:
      'header screen .' 40px
      'left screen right' minmax(0, 1fr)
      'menu screen start' 44px
      'sound readouts .' auto / minmax(0, 1fr) 524px minmax(0, 1fr);
    gap: 10px 12px;
  }

  [data-width='${smallDesktop.width}'] .caption {
    display: none;
  }

  [data-width='${smallDesktop.width}'] .side {
    gap: 10px;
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

  .side {
    display: flex;
    gap: 20px;
    padding: 4px 6px;
  }

  .status {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 8px;
    min-width: 0;
  }
`;
