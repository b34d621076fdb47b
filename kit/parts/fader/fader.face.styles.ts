import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { cast, contact } from '../../styles/cap.ts';
import { mix, shade } from '../../styles/light.ts';
import { slot } from '../../styles/recess.ts';

const ribs = css`repeating-linear-gradient(var(--_along) in srgb, ${mix(css`var(--_glint)`, 55, css`1`)} 0 1px,
  transparent 0 2px, ${shade(36)} 0 3px)`;

export const faderFaceStyles = css`
  [part='track'] {
    position: absolute;
    inset-block-start: 15px;
    inset-inline: 7px;
    block-size: 6px;
    border-radius: 3px;
    ${slot()}
  }

  #carriage {
    --_along: 90deg;
    position: absolute;
    inset-block-start: 2px;
    inset-inline: 12px;
    /* It sticks out only before the start, where it cannot make a page scroll. */
    transform: translateX(calc((var(--_position, 0) - 1) * 100%));
    will-change: transform;
  }

  :host(:dir(rtl):not([orientation='vertical'])) #carriage {
    scale: -1 1;
  }

  /*
   * From the side it is a ramp up, a scoop and a ramp down, and one gradient draws that profile.
   * Its shadow is short: one that reached a neighbour would have that painted again as the cap came and went.
   */
  [part='cap'] {
    position: absolute;
    left: calc(100% - 12px);
    width: 24px;
    height: 31px;
    border-radius: 3px;
    background:
      linear-gradient(
        var(--_along),
        transparent calc(50% - 1px),
        ${token.colorKeyInk} 0 calc(50% + 1px),
        transparent 0
      ),
      ${ribs} 3px 3px / 6px 23px no-repeat,
      ${ribs} 15px 3px / 6px 23px no-repeat,
      linear-gradient(
          90deg in srgb,
          var(--_lit) 10%,
          var(--_dim) 16%,
          var(--_face) 50%,
          var(--_dim) 84%,
          var(--_lit) 90%
        )
        var(--_face);
    box-shadow:
      inset 0 1px var(--_glint),
      inset 0 -1px 1px var(--_foot),
      inset 0 -3px 1px var(--_wall),
      inset 0 0 1px 1px var(--_shoulder),
      ${contact()},
      ${cast(css`4px`)};
    touch-action: none;
  }

  :host([orientation='vertical']) #carriage {
    --_along: 180deg;
    transform: translateY(calc(var(--_position, 0) * -100%));
  }

  :host([orientation='vertical']) [part='cap'] {
    left: 2px;
    bottom: -18px;
    width: 28px;
    height: 36px;
    background:
      linear-gradient(transparent 17px, ${token.colorKeyInk} 0 19px, transparent 0),
      ${ribs} 1px 7px / 26px 6px no-repeat,
      ${ribs} 1px 23px / 26px 6px no-repeat,
      linear-gradient(
          in srgb,
          var(--_face),
          var(--_glint) 11%,
          var(--_wall) 15%,
          var(--_dim) 45%,
          var(--_lit) 72%,
          var(--_glint) 85%,
          var(--_wall) 89%
        )
        var(--_face);
  }

  /* A thumb's worth of target. */
  [part='cap']::after {
    content: '';
    position: absolute;
    inset: calc(50% - 22px);
    width: 44px;
    height: 44px;
  }

  @media (forced-colors: active) {
    [part='track'] {
      outline: 1px solid;
    }

    [part='cap'],
    :host([orientation='vertical']) [part='cap'] {
      background: ButtonText;
    }
  }
`;
