import { css } from 'lit';
import { lighting } from '../../../../kit/styles/light.ts';
import { maskedScreen } from '../../../../kit/styles/screen.ts';
import * as token from '../../../../tokens/generated/variables.ts';

export const caseStyles = css`
  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  :host(:fullscreen),
  .frame[popover],
  .frame::backdrop {
    background: ${token.colorGlass};
  }

  .frame {
    position: absolute;
    inset: 0;
  }

  .frame[popover] {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
    border: 0;
    overflow: hidden;
    touch-action: none;
  }

  .case {
    ${lighting()}
    --_touch: manipulation;
    position: absolute;
    inset: 0;
    margin: auto;
    width: calc(var(--_width) * 1px);
    height: calc(var(--_height) * 1px);
    border-radius: ${token.radiusPanel};
    outline: none;
    /* The case is one object, like a picture of it: nothing on it changes sides or takes the page's type. */
    direction: ltr;
    writing-mode: horizontal-tb;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    white-space: normal;
    word-spacing: normal;
    font: 600 ${token.sizeLabel} / 1 ${token.fontLabel};
    letter-spacing: 0.12em;
    text-transform: uppercase;
    touch-action: var(--_touch);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  .case[data-captures-touch] {
    --_touch: none;
  }

  .case[data-motion='reduce'] {
    --dt-motion: 0;
  }

  .case[data-motion='full'] {
    --dt-motion: 1;
  }

  /* The ring lies on the page and not on the case, so it takes the page's text colour. */
  .case:focus-visible {
    outline: 3px solid currentColor;
    outline-offset: 3px;
  }

  .case > dt-panel {
    box-sizing: border-box;
    width: 100%;
    height: 100%;
  }

  [data-grid] {
    position: absolute;
    inset: 14px;
    display: grid;
    grid-template:
      'header header header' 20px
      'screen screen menu' minmax(0, 1fr)
      'readouts readouts readouts' auto
      'left right right' auto
      'sound start start' 44px / 150px minmax(0, 1fr) auto;
    gap: 8px 0;
    font: inherit;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  /* The wings keep their own rows, so that a tall LCD does not push the D-pad down. */
  [data-layout='wide'] [data-grid] {
    --_wing: clamp(150px, 23%, 200px);
    inset: 13px 14px;
    grid-template:
      'header screen menu readouts' 40px
      'left screen menu readouts' auto
      'left screen menu right' minmax(0, 1fr)
      'sound screen menu start' 44px / var(--_wing) minmax(0, 1fr) auto var(--_wing);
    gap: 4px 0;
  }

  [data-area] {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: 0;
    min-height: 0;
  }

  [data-area='header'] {
    grid-area: header;
    padding: 0 8px;
  }

  [data-area='screen'] {
    grid-area: screen;
    --_mask: 9px;
    position: relative;
    align-items: stretch;
    padding: var(--_mask);
    border-radius: 10px;
    background: ${token.colorGlass};
    forced-color-adjust: none;
    touch-action: var(--_touch);
  }

  [data-area='screen']::after {
    content: '';
    ${maskedScreen()}
  }

  [data-area='menu'] {
    grid-area: menu;
    flex-direction: column;
    justify-content: space-between;
    margin-left: 6px;
  }

  [data-area='readouts'] {
    grid-area: readouts;
    display: block;
    --dt-radius-inner: 7px;
  }

  [data-area='left'] {
    grid-area: left;
  }

  [data-area='right'] {
    grid-area: right;
  }

  [data-area='left'],
  [data-area='right'] {
    flex-wrap: wrap;
    align-content: center;
    gap: 6px;
  }

  [data-area='sound'] {
    grid-area: sound;
    justify-content: space-between;
    padding: 0 8px;
  }

  [data-area='start'] {
    grid-area: start;
    justify-content: end;
  }

  [data-layout='wide'] [data-area='header'] {
    flex-wrap: wrap;
    align-content: end;
    gap: 4px 8px;
  }

  [data-layout='wide'] [data-area='screen'] {
    margin-left: 8px;
  }

  [data-layout='wide'] :is([data-area='screen']:has(+ [hidden]), [data-area='menu']) {
    margin-right: 8px;
  }

  [data-layout='wide'] [data-area='readouts'] {
    margin: 6px 4px 0 0;
  }

  .logo {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 7px;
    min-width: 0;
    height: 20px;
    fill: currentColor;
  }

  .mark {
    flex: none;
    width: 18px;
    fill-rule: evenodd;
  }

  .title {
    font-size: 17px;
    line-height: 20px;
    letter-spacing: 0.2em;
  }

  .title,
  .model {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  [data-layout='wide'] .model {
    order: 1;
    width: 100%;
  }

  [data-area='sound'] dt-switch {
    flex-direction: column-reverse;
    justify-content: center;
    gap: 3px;
    flex: none;
  }

  [data-area='sound'] dt-switch::part(label) {
    margin: 0;
  }

  [data-area='sound'] dt-grille {
    flex: 0 1 70px;
    min-width: 0;
    height: 35px;
  }

  .corners {
    width: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
  }

  .opening {
    position: relative;
    flex: 1;
  }

  .picture {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
  }

  /* The case has the mask, so the window in it does without its own. */
  .picture > * {
    --dt-space-window: 0;
    position: absolute;
    inset: 0;
    background: none;
  }

  .picture > ::part(glass) {
    display: none;
  }

  dt-matrix::part(canvas) {
    height: 100%;
  }

  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    text-transform: none;
  }
`;
