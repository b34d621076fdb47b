import { css } from 'lit';
import { controlLabel, labelType } from '../../styles/part.styles.ts';
import { faderFaceStyles } from './fader.face.styles.ts';

/** Laid out in logical properties, so one writing mode turns it upright and the page's direction mirrors it. */
export const faderStyles = css`
  :host {
    display: inline-flex;
    flex-direction: column-reverse;
    justify-content: center;
    width: 200px;
  }

  :host([orientation='vertical']) {
    flex-direction: column;
    align-items: center;
    width: auto;
    height: 180px;
  }

  #control {
    position: relative;
    block-size: 54px;
    border-radius: 6px;
    touch-action: pan-y;
    ${labelType()}
  }

  :host([orientation='vertical']) #control {
    flex: 1;
    block-size: 62px;
    writing-mode: vertical-lr;
    direction: rtl;
    touch-action: pan-x;
  }

  [part='scale'] {
    position: absolute;
    display: flex;
    justify-content: space-between;
    inset-block-start: 27px;
    inset-inline: 11.5px;
  }

  i {
    position: relative;
    block-size: 6px;
    border-inline-start: 1px solid;
    font-style: normal;
    opacity: 0.6;
  }

  [data-figure] {
    block-size: 11px;
    opacity: 1;
  }

  [data-figure]::after {
    content: attr(data-figure);
    position: absolute;
    top: 13px;
    left: 0;
    translate: -50%;
    writing-mode: horizontal-tb;
    direction: ltr;
    letter-spacing: 0;
  }

  :host([orientation='vertical']) [data-figure]::after {
    top: 0;
    left: 14px;
    translate: 0 -55%;
  }

  #label {
    ${controlLabel()}
  }

  :host([orientation='vertical']) #label {
    margin-top: 4px;
  }

  ${faderFaceStyles}
`;
