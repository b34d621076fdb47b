import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { mix } from '../../styles/light.ts';
import { cut } from '../../styles/recess.ts';

/** In an LCD, which sets `--_crystal`, a zone's colour is only a tint of the dark figures, and does not glow. */
const hue = css`color-mix(in srgb, var(--_hue) calc(100% - 58% * var(--_crystal, 0)), ${token.colorLcdInk})`;
const heat = css`var(--_glow) * (1 - var(--_crystal, 0))`;

export const barStyles = css`
  :host {
    display: inline-grid;
    vertical-align: middle;
    width: 98px;
    height: 8px;
  }

  :host([orientation='vertical']) {
    width: 10px;
    height: 98px;
  }

  div {
    display: flex;
    gap: min(2px, 2%);
    min-width: 0;
    min-height: 0;
    filter: var(--_segments, none);
  }

  :host([orientation='vertical']) div {
    flex-direction: column-reverse;
  }

  i {
    flex: 1;
    border-radius: 1px;
    background: currentColor;
    opacity: calc(${token.materialGhost} * 1.2);
  }

  [part~='lit'] {
    opacity: 1;
  }

  /*
   * Opacity lets a page give the segments any background, but changing it costs a layout, and a filter costs a
   * blur. A bar that is moving all the time does without both, on a layer of its own.
   */
  :host([data-live]) div {
    filter: none;
    will-change: transform;
  }

  :host([data-live]) i {
    opacity: 1;
  }

  :host([data-live]) div:not(.zoned) :not([part~='lit']) {
    background: ${mix(css`currentColor`, 120, token.materialGhost)} !important;
  }

  /* Coloured segments need dark glass behind them, so outside a window they bring their own. */
  .zoned {
    margin: -2px;
    padding: 2px;
    border-radius: 2px;
    filter: none;
    background: var(--_in-window, ${token.colorGlass});
    box-shadow: var(--_in-window, 0 0 0 ${token.materialLine} ${token.colorEdge}, ${cut()});
  }

  /* Each zone is broader than the last, so they read without colour. */
  .zoned i {
    --_hue: ${token.colorLampGreen};
    --_inset: 18%;
    align-self: center;
    height: calc(100% - 2 * var(--_inset));
    opacity: 1;
    background: ${mix(hue, 150, token.materialGhost)};
  }

  :host([orientation='vertical']) .zoned i {
    width: calc(100% - 2 * var(--_inset));
    height: auto;
  }

  .zoned [part~='amber'] {
    --_hue: ${token.colorLampAmber};
    --_inset: 9%;
  }

  .zoned [part~='red'] {
    --_hue: ${token.colorLampRed};
    --_inset: 0%;
  }

  .zoned [part~='lit'] {
    background: ${hue};
  }

  /* A lit diode is hottest in the middle. */
  :host(:not([data-live])) .zoned [part~='lit'] {
    background-image: radial-gradient(
      70% 130% in srgb,
      ${mix(token.colorHighlight, 45, heat)},
      transparent 70%
    );
    box-shadow: 0 0 4px ${mix(hue, 55, heat)};
  }

  @media (forced-colors: active) {
    div {
      filter: none;
    }

    i,
    .zoned [part] {
      background: CanvasText;
    }

    .zoned :not([part~='lit']),
    :host([data-live]) i:not([part~='lit']) {
      opacity: 0.15;
    }
  }
`;
