import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { raised } from '../../styles/control.styles.ts';
import { light, mix, shade } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

export const keyStyles = css`
  :host {
    --_legend: ${token.colorKeyInk};
    display: inline-grid;
    grid-template: 100% / 100%;
    min-width: ${token.sizeKey};
    height: ${token.sizeKey};
    border-radius: var(--_key-radius, ${token.radiusKey});
    touch-action: manipulation;
  }

  :host([variant='primary']) {
    --_face: ${token.colorAccent};
    --_legend: ${token.colorAccentInk};
  }

  :host([shape='pill']),
  :host([shape='round']) {
    border-radius: 999px;
  }

  :host([shape='pill']) {
    --_side: 1.5em;
  }

  :host([shape='round']) {
    width: ${token.sizeKey};
  }

  button {
    --_travel: calc(3px * var(--_depth));
    --_sink: 0;
    --_dim: 0;
    display: grid;
    grid-template: 100% / 100%;
    padding: 1px 1px calc(1px + var(--_travel));
    border-radius: inherit;
  }

  slot {
    --_drop: calc(var(--_travel) * var(--_sink) * var(--_motion));
    --_rise: calc(var(--_travel) - var(--_drop));
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    position: relative;
    isolation: isolate;
    top: var(--_drop);
    padding: 0 var(--_side, 0.8em);
    border-radius: inherit;
    white-space: nowrap;
    color: var(--_legend);
    ${labelType(token.sizeLegend)}
    background: ${mix(token.colorShadow, 1, css`var(--_dim)`, css`var(--_face)`)};
    box-shadow: ${raised()};
    transition: var(--_spring) cubic-bezier(0.3, 1.7, 0.6, 1);
    transition-property: top, box-shadow;
  }

  /* The dish: hollow, so its top is in shade and its bottom catches the light. */
  slot::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 3px;
    border-radius: inherit;
    background: linear-gradient(${shade(13)}, transparent 55%, ${light(14)});
  }

  [aria-pressed='true'] {
    --_sink: 0.75;
    --_dim: 6;
  }

  .down {
    --_sink: 1;
    --_dim: 12;
  }

  .down slot {
    transition: none;
  }

  /* A latching key has a tell-tale, which fills when it is down. */
  [aria-pressed] slot::after {
    content: '';
    position: absolute;
    inset: auto calc(50% - 7px) 5px;
    height: 3px;
    border-radius: 2px;
    background: currentColor;
    opacity: 0.2;
  }

  [aria-pressed='true'] slot::after {
    opacity: 1;
  }

  ::slotted(svg) {
    flex: none;
  }

  @media (forced-colors: active) {
    slot {
      outline: 1px solid;
    }

    .down slot,
    [aria-pressed='true'] slot {
      outline: 4px solid Highlight;
      outline-offset: -3px;
    }
  }
`;
