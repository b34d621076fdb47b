import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { lip, mix } from '../../styles/light.ts';

export const grilleStyles = css`
  :host {
    display: inline-grid;
    vertical-align: middle;
    width: 84px;
    height: 28px;
  }

  div {
    --_hole: ${mix(token.colorShadow, 86, css`1`, token.colorWell)};
    --_round: var(--_hole) calc(0.26em - 0.3px), transparent calc(0.26em + 0.3px);
    --_lip: ${lip()} calc(0.26em - 0.3px), transparent calc(0.26em + 0.3px);
    font-size: 7px;
    /* Spacing the tiles leaves no hole cut in half at an edge. */
    background:
      radial-gradient(circle, var(--_round)) 0 0 / 1em 1em space,
      radial-gradient(circle at 50% 62%, var(--_lip)) 0 0 / 1em 1em space;
  }

  :host([pattern='slots']) div {
    background:
      radial-gradient(circle at 0.5em 50%, var(--_round)) 0 0 / 100% 1em space,
      radial-gradient(circle at calc(100% - 0.5em) 50%, var(--_round)) 0 0 / 100% 1em space,
      linear-gradient(transparent 24%, var(--_hole) 0 76%, ${lip()} 0 88%, transparent 0) 50% 0 /
        calc(100% - 1em) 1em no-repeat space;
  }

  @media (forced-colors: active) {
    div {
      --_hole: GrayText;
      forced-color-adjust: none;
    }
  }
`;
