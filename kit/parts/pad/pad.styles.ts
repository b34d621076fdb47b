import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { capTones, cast, contact, roundCap } from '../../styles/cap.ts';
import { mix } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';
import { recess } from '../../styles/recess.ts';

const print = mix(token.colorWellInk, 55, css`1`);

export const padStyles = css`
  :host {
    --_puck: ${token.sizeKey};
    --_margin: calc(var(--_puck) / 2);
    --_face: ${token.colorAccent};
    ${capTones()}
    display: inline-block;
    width: 224px;
    max-width: 100%;
    height: 146px;
    border-radius: 5px;
    direction: ltr;
    cursor: crosshair;
  }

  :host([spring]) {
    --_puck: 56px;
    --_margin: 24%;
    --_face: ${token.colorKey};
    width: 108px;
    height: 108px;
    border-radius: 50%;
    cursor: grab;
  }

  [part='field'] {
    position: relative;
    height: 100%;
    border-radius: inherit;
    ${recess()}
    touch-action: var(--_touch, none);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    pointer-events: none;
  }

  /* Its own thumb would need a layout for each value. */
  ::-webkit-slider-container,
  ::-webkit-slider-thumb {
    display: none;
  }

  [part='field']:has(:focus-visible) {
    outline: 2px solid var(--_focus, currentColor);
    outline-offset: 2px;
  }

  span {
    position: absolute;
    max-width: calc(100% - 20px);
    color: ${token.colorWellInk};
    overflow: hidden;
    ${labelType()}
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .x {
    inset: auto 9px 5px auto;
  }

  .y {
    inset: 8px auto auto 9px;
  }

  /* Where the puck's centre can go: a grid of dots, and a cross-hair that follows it. */
  #travel {
    position: absolute;
    inset: var(--_margin);
  }

  #travel::before {
    content: '';
    position: absolute;
    inset: -12.5% -6.25%;
    background: radial-gradient(circle in srgb, ${print} 0.7px, transparent 1.3px) 0 0 / calc(100% / 9) 20%;
  }

  #travel::after {
    --_line-ink: linear-gradient(in srgb, ${print}, ${print});
    content: '';
    position: absolute;
    inset: 0;
    background:
      var(--_line-ink) calc(50% + var(--_x) * 50%) 0 / 1px 100% no-repeat,
      var(--_line-ink) 0 calc(50% - var(--_y) * 50%) / 100% 1px no-repeat;
  }

  /* Three corners, from which a pointer's place is measured. */
  i {
    position: absolute;
    inset: 100% auto auto 0;
  }

  i:nth-child(2) {
    left: 100%;
  }

  i:nth-child(3) {
    top: 0;
  }

  [part='puck'] {
    position: absolute;
    left: calc(50% + var(--_x) * (50% - var(--_margin)));
    top: calc(50% - var(--_y) * (50% - var(--_margin)));
    width: var(--_puck);
    height: var(--_puck);
    translate: -50% -50%;
    cursor: grab;
  }

  :host(:disabled),
  :host(:disabled) * {
    cursor: not-allowed;
  }

  /* A rim, and in it a dish that is lit the opposite way. */
  [part='puck']::before,
  [part='puck']::after {
    content: '';
    position: absolute;
    inset: 5px;
    ${roundCap()}
    background: linear-gradient(in srgb, var(--_glint) 4%, var(--_shoulder) 50%, var(--_foot)) var(--_face);
    box-shadow: ${contact()}, ${cast(css`5px`)};
  }

  [part='puck']::after {
    inset: 7px 7px 8px;
    background: radial-gradient(
      120% 110% at 50% 100% in srgb,
      var(--_lit) 30%,
      var(--_dim) 68%,
      var(--_wall)
    );
    box-shadow: 0 0 1px var(--_lit);
  }

  :host([spring]) :is(span, #travel) {
    visibility: hidden;
  }

  :host([spring]) [part='puck']::before {
    inset: 0;
    box-shadow: ${contact()}, ${cast(css`8px`)};
  }

  :host([spring]) [part='puck']::after {
    inset: 3px 3px 5px;
    background:
      repeating-radial-gradient(
          closest-side in srgb,
          transparent 0 15%,
          ${mix(token.colorKeyInk, 20, css`1`)} 18% 19%,
          transparent 22%
        )
        center / 72% 72% no-repeat,
      radial-gradient(120% 110% at 50% 100% in srgb, var(--_lit) 30%, var(--_dim) 74%, var(--_wall));
  }

  :host([spring]) :not(.held) > [part='puck'] {
    transition: var(--_spring) cubic-bezier(0.3, 1.6, 0.6, 1);
    transition-property: left, top;
  }

  @media (forced-colors: active) {
    [part='field'] {
      outline: 1px solid;
    }

    [part='puck']::before {
      background: CanvasText !important;
    }

    [part='puck']::after {
      content: none;
    }
  }
`;
