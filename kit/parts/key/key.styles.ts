import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { pressedCap, raisedCap } from '../../styles/cap.ts';
import { labelType } from '../../styles/part.styles.ts';

/** An idle key is two boxes with no pseudo-element, since a page may hold a thousand. */
export const keyStyles = css`
  :host {
    --_legend: ${token.colorKeyInk};
    --_travel: calc(3px * var(--_depth));
    --_padding: 0.8em;
    display: inline-flex;
    /* As a column, it grows when its legend wraps to more lines than it has room for. */
    flex-direction: column;
    min-width: ${token.sizeKey};
    max-width: 100%;
    height: ${token.sizeKey};
    min-height: min-content;
    border-radius: var(--_key-radius, ${token.radiusKey});
  }

  /* Quick taps must not zoom the page. Only where there is touch, since it adds a tenth to the cost of a key. */
  @media (any-pointer: coarse) {
    :host {
      touch-action: manipulation;
    }
  }

  :host([variant='primary']) {
    --_face: ${token.colorAccent};
    --_legend: ${token.colorAccentInk};
  }

  :host([shape='pill']) {
    --_padding: 1.5em;
    border-radius: 999px;
  }

  :host([shape='round']) {
    width: ${token.sizeKey};
    border-radius: 999px;
  }

  button {
    --_rise: var(--_travel);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    align-self: stretch;
    flex: auto;
    min-width: 0;
    margin: 1px 1px calc(1px + var(--_travel));
    /* A percentage counts as nothing while the key's width is worked out. So the padding widens the key, but
       a legend that is short of room can use it before it wraps. */
    padding: 0 calc(var(--_padding) - 100%);
    overflow-wrap: anywhere;
    border-radius: inherit;
    ${labelType(token.sizeLegend)}
    ${raisedCap()}
    transition: var(--_spring) cubic-bezier(0.3, 1.7, 0.6, 1);
    transition-property: translate, box-shadow;
  }

  /* In focus, the button keeps the page's colour for its ring. Otherwise they match, which saves the text a box. */
  button:not(:focus-visible),
  slot {
    color: var(--_legend);
  }

  [aria-pressed] {
    position: relative;
  }

  [aria-pressed='true'] {
    --_sink: 0.75;
  }

  .down {
    --_sink: 1;
    transition: none;
  }

  .down,
  [aria-pressed='true'] {
    --_drop: calc(var(--_travel) * var(--_sink) * var(--_motion));
    --_rise: calc(var(--_travel) - var(--_drop));
    translate: 0 var(--_drop);
    ${pressedCap()}
  }

  button:focus-visible {
    position: relative;
    outline: none;
  }

  /* The ring goes round the whole key, and keeps still while the cap travels. */
  :focus-visible::before {
    content: '';
    position: absolute;
    inset: calc(var(--_rise) - var(--_travel) - 1px) -1px calc(-1px - var(--_rise));
    border-radius: inherit;
    outline: 2px solid var(--_focus, currentColor);
    outline-offset: 2px;
  }

  /* A latching key has a tell-tale, which fills when it is down. */
  [aria-pressed]::after {
    content: '';
    position: absolute;
    inset: auto calc(50% - 7px) 5px;
    border-top: 3px solid var(--_legend);
    border-radius: 2px;
    opacity: 0.2;
  }

  [aria-pressed='true']::after {
    opacity: 1;
  }

  ::slotted(svg) {
    flex: none;
  }

  @media (forced-colors: active) {
    button {
      border: 1px solid;
    }

    .down,
    [aria-pressed='true'] {
      outline: 4px solid Highlight;
      outline-offset: -4px;
    }
  }
`;
