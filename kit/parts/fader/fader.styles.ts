import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { raised } from '../../styles/control.styles.ts';
import { light, mix, shade, sunk } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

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
    --_along: 90deg;
    position: relative;
    block-size: 54px;
    border-radius: 6px;
    touch-action: pan-y;
    ${labelType()}
  }

  :host([orientation='vertical']) #control {
    --_along: 180deg;
    flex: 1;
    block-size: 62px;
    writing-mode: vertical-lr;
    direction: rtl;
    touch-action: pan-x;
  }

  #control > * {
    position: absolute;
  }

  [part='track'] {
    inset-block-start: 15px;
    inset-inline: 7px;
    block-size: 6px;
    border-radius: 3px;
    background: ${mix(token.colorShadow, 72, css`var(--_relief)`, token.colorWell)};
    box-shadow:
      ${sunk()},
      0 0 0 0.5px ${token.colorEdge};
  }

  [part='scale'] {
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

  [part='cap'] {
    --_rise: calc(2.5px * var(--_depth));
    inset-block-start: 2px;
    inset-inline-start: calc(1px + (100% - 24px) * var(--_fraction));
    inline-size: 22px;
    block-size: 32px;
    margin-top: calc(var(--_rise) / -2);
    border-radius: 5px;
    /* An index line, in a hollow for the fingertip between two shoulders. */
    background:
      linear-gradient(var(--_along), transparent 10px, ${token.colorKeyInk} 0 12px, transparent 0),
      linear-gradient(var(--_along), ${light(18)} 3px, ${shade(20)} 4px, ${light(16)} 18px, ${shade(12)} 19px)
        var(--_face);
    box-shadow: ${raised()};
    touch-action: none;
  }

  /* A thumb's worth of target. */
  [part='cap']::after {
    content: '';
    position: absolute;
    inset-block: -6px;
    inset-inline: -11px;
  }

  #label {
    ${labelType()}
  }

  :host([orientation='vertical']) #label {
    margin-top: 4px;
  }

  @media (forced-colors: active) {
    [part='track'] {
      outline: 1px solid;
    }

    [part='cap'] {
      background: ButtonText;
    }
  }
`;
