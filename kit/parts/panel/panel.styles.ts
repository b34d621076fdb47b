import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { light, lip, mix, shade } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

const plainness = css`(1 - ${token.volumeGrain})`;
const metal = css`var(--_sheen) * ${token.materialMetal}`;
const gloss = css`var(--_sheen) * ${token.materialGloss}`;
const moulded = css`var(--_depth) * (1 - ${token.materialMetal})`;
const glazed = css`${gloss} * ${token.materialGloss} * (1 - ${token.materialMetal})`;
const corner = css`min(var(--_radius) + 3px, 50%)`;

export const panelStyles = css`
  :host {
    --_radius: var(--dt-radius-inner, ${token.radiusPanel});
    --_focus: ${token.colorFocus};
    display: block;
    position: relative;
    isolation: isolate;
    /* Important, or a page's * { padding: 0 } would win. */
    padding: ${token.spacePanel} !important;
    border-radius: var(--_radius);
    color: ${token.colorInk};
    background: ${token.colorCaseBottom};
    ${labelType()}
  }

  slot {
    --_milled: 1;
    --dt-radius-inner: max(0px, var(--_radius) - ${token.spacePanel});
  }

  div {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }

  [part='case'] {
    z-index: -1;
    /* A layer of its own, so that nothing moving above it has the texture drawn again. */
    will-change: opacity;
    /*
     * From the top: the lamp mirrored in a glaze, its pool of light, the column that it draws across brushed
     * metal, and a veil that quietens the texture.
     */
    background:
      linear-gradient(
        163deg in srgb,
        ${mix(token.colorHighlight, 2, glazed)},
        ${mix(token.colorHighlight, 7, glazed)} 24%,
        transparent 26%
      ),
      radial-gradient(75% 55% at 50% -6% in srgb, ${light(5)}, transparent),
      linear-gradient(
        90deg in srgb,
        ${mix(token.colorShadow, 8, metal)},
        ${mix(token.colorShadow, 2, metal)} 26%,
        ${mix(token.colorHighlight, 14, metal)} 46% 54%,
        ${mix(token.colorShadow, 2, metal)} 74%,
        ${mix(token.colorShadow, 8, metal)}
      ),
      linear-gradient(
        in srgb,
        ${mix(token.colorCaseTop, 100, plainness)},
        ${mix(token.colorCaseBottom, 100, plainness)}
      ),
      ${token.texture}, linear-gradient(in srgb, ${token.colorCaseTop}, ${token.colorCaseBottom});
    background-blend-mode: normal, normal, normal, normal, overlay, normal;
    /* A moulded shoulder, a glaze that pools at the edge, and then the case's shadow on the table. */
    box-shadow:
      inset 0 0 0 ${token.materialLine} ${token.colorEdge},
      inset 0 1.5px 1px ${mix(lip(), 100, moulded)},
      inset 0 -1.5px 1.5px ${mix(token.colorShadow, 50, moulded)},
      inset 0 0 3px 1px ${mix(token.colorShadow, 22, moulded)},
      inset 0 2px 1px 1px ${mix(token.colorCaseTop, 80, glazed)},
      inset 0 4.5px 1px 0 ${mix(token.colorHighlight, 55, glazed)},
      inset 0 5px 5px -1px ${mix(token.colorHighlight, 15, moulded)},
      inset 0 -6px 7px -2px ${mix(token.colorShadow, 28, moulded)},
      inset 0 0 16px ${mix(token.colorShadow, 20, glazed)},
      0 0 0 0.5px ${mix(token.colorShadow, 32, css`var(--_relief)`)},
      0 1.5px 1px ${shade(55)},
      0 5px 5px ${shade(24)},
      0 13px 15px -2px ${shade(22)},
      0 28px 34px -8px ${shade(30)};
  }

  /*
   * Round a circular corner the tilt of a chamfer is linear from top to bottom, so a gradient with stops one
   * radius from each end is exact, and each straight edge has one even highlight.
   */
  [part='chamfer'] {
    padding: 3.5px;
    opacity: calc(min(1, ${token.materialMetal} * 1.4) * var(--_depth));
    background:
      linear-gradient(in srgb, ${light(40)} 2px, transparent ${corner}),
      linear-gradient(
        in srgb,
        ${lip()} 2px,
        ${shade(20, token.colorCaseTop)} ${corner},
        ${shade(20, token.colorCaseBottom)} calc(100% - ${corner}),
        ${shade(52, token.colorCaseBottom)} calc(100% - 2px)
      );
    /* The arris, where the cut meets the face. */
    outline: 1px solid ${light(34)};
    outline-offset: -3.5px;
    mask:
      linear-gradient(black 0 0) content-box exclude,
      linear-gradient(black 0 0);
  }

  @media (forced-colors: active) {
    [part='case'] {
      background: none;
      border: 1px solid;
    }

    [part='chamfer'] {
      display: none;
    }
  }
`;
