import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { pressedCap, raisedCap } from '../../styles/cap.ts';
import { light, outline, shade } from '../../styles/light.ts';
import { recess } from '../../styles/recess.ts';

export const dpadStyles = css`
  :host {
    --_travel: calc(3px * var(--_depth));
    display: inline-block;
    flex: none;
    width: calc(3 * ${token.sizeKey} + 18px);
    aspect-ratio: 1;
    direction: ltr;
  }

  [part='well'] {
    box-sizing: border-box;
    display: grid;
    grid: '. up .' 1fr 'left hub right' 1fr '. down .' 1fr / 1fr 1fr 1fr;
    height: 100%;
    padding: 9px;
    border-radius: 50%;
    ${recess()}
    touch-action: var(--_touch, none);
  }

  /* A dimple, where a thumb rests. */
  i {
    grid-area: hub;
    place-self: center;
    width: 44%;
    height: 44%;
    border-radius: 50%;
    background: linear-gradient(in srgb, ${shade(42)}, ${shade(5)} 60%, ${light(20)});
    box-shadow: ${outline()};
  }

  [role='button'] {
    --_rise: var(--_travel);
    display: grid;
    place-items: center;
    margin: 1px 1px calc(1px + var(--_travel));
    border-radius: ${token.radiusKey};
    color: ${token.colorKeyInk};
    ${raisedCap()}
    transition: var(--_spring) cubic-bezier(0.3, 1.7, 0.6, 1);
    transition-property: translate, box-shadow;
  }

  [role='button'].down {
    --_drop: calc(var(--_travel) * var(--_motion));
    --_rise: calc(var(--_travel) - var(--_drop));
    translate: 0 var(--_drop);
    ${pressedCap()}
    transition: none;
  }

  svg {
    width: 14px;
    height: 14px;
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
    rotate: var(--_turn);
  }

  @media (forced-colors: active) {
    [part='well']:not(:focus-visible),
    [role='button'] {
      outline: 1px solid;
      outline-offset: -1px;
    }

    [role='button'].down {
      outline: 4px solid Highlight;
      outline-offset: -4px;
    }
  }
`;
