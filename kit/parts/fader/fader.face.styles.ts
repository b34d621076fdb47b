import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { cast, contact } from '../../styles/cap.ts';
import { mix, shade } from '../../styles/light.ts';
import { slot } from '../../styles/recess.ts';

const ribs = css`repeating-linear-gradient(var(--_along) in srgb, ${mix(css`var(--_glint)`, 55, css`1`)} 0 1px,
  transparent 0 2px, ${shade(36)} 0 3px)`;

const indexLine = css`linear-gradient(var(--_along), transparent calc(50% - 1px), ${token.colorKeyInk} 0 calc(50% + 1px), transparent 0)`;

export const faderFaceStyles = css`
  [part='track'] {
    margin-block-start: 15px;
    margin-inline: 7px;
    block-size: 6px;
    border-radius: 3px;
    ${slot()}
  }

  /*
   * It is as long as the cap's travel and paints nothing, so a percentage of it is a position.
   * It sticks out only before the start, where it cannot make a page scroll.
   */
  #carriage {
    margin-inline: 12px;
    block-size: 0;
    contain: size layout;
    will-change: transform;
  }

  /*
   * In each frame, Chromium measures again every box that holds a moving one, and all that is in it. So a live
   * carriage hangs from the host, where it has no length, and the face is set apart.
   */
  :host([data-live]) {
    position: relative;
  }

  /*
   * With no GPU, a small layer is copied to the screen about three times faster than the same area of the page,
   * but each has its upkeep. Chromium gives one layer to every two faces that hide their backs, as long as
   * nothing that keeps still in them is positioned or has its layout contained.
   */
  :host([data-live]) #face {
    isolation: isolate;
    backface-visibility: hidden;
  }

  /* Chromium also works out afresh where each moving layer would take a press. The slider takes it instead. */
  #carriage[data-live] {
    position: absolute;
    pointer-events: none;
  }

  /*
   * From the side it is a ramp up, a scoop and a ramp down, and one gradient draws that profile.
   * Its shadow is short: one that reached a neighbour would have that painted again as the cap came and went.
   */
  [part='cap'] {
    --_along: 90deg;
    position: absolute;
    margin-block-start: 2px;
    left: calc(100% - 12px);
    width: 24px;
    height: 31px;
    border-radius: 3px;
    background:
      ${indexLine},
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

  :host([orientation='vertical']) [part='cap'] {
    --_along: 180deg;
    left: 2px;
    bottom: -18px;
    width: 28px;
    height: 36px;
    background:
      ${indexLine},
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
  }

  /* A live cap takes no press, and each box that moves with it costs something in every frame. */
  #carriage[data-live] ::after {
    content: none;
  }

  @media (forced-colors: active) {
    [part='track'] {
      outline: 1px solid;
    }

    #slider i,
    #slider [part='cap'] {
      background: ButtonText;
    }

    #fill {
      background: Highlight;
    }
  }
`;
