import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { light, mix, shade, shine } from '../../styles/light.ts';
import { labelType } from '../../styles/part.styles.ts';

const plainness = css`(1 - ${token.volumeGrain})`;
const metal = css`var(--_sheen) * ${token.materialMetal}`;
const gloss = css`var(--_sheen) * ${token.materialGloss}`;
const moulded = css`var(--_depth) * (1 - ${token.materialMetal})`;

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
    /* From the top: the reflection in a polish, bands of light on metal, a veil that quietens the texture. */
    background:
      linear-gradient(
        118deg,
        ${mix(token.colorHighlight, 3, gloss)},
        ${mix(token.colorHighlight, 11, gloss)} 26%,
        ${mix(token.colorHighlight, 2, gloss)} 28.5%,
        transparent 45% 70%,
        ${mix(token.colorHighlight, 6, gloss)}
      ),
      linear-gradient(
        94deg,
        ${mix(token.colorShadow, 7, metal)},
        ${mix(token.colorHighlight, 15, metal)} 30%,
        transparent 52%,
        ${mix(token.colorShadow, 6, metal)} 70%,
        ${mix(token.colorHighlight, 9, metal)} 90%,
        transparent
      ),
      linear-gradient(
        ${mix(token.colorCaseTop, 100, plainness)},
        ${mix(token.colorCaseBottom, 100, plainness)}
      ),
      ${token.texture}, linear-gradient(${token.colorCaseTop}, ${token.colorCaseBottom});
    background-blend-mode: normal, normal, normal, overlay, normal;
    box-shadow:
      inset 0 0 0 ${token.materialLine} ${token.colorEdge},
      inset 0 1px 1px ${light(42)},
      inset 0 4px 5px -2px ${mix(token.colorHighlight, 22, moulded)},
      inset 0 -1px 1px ${shade(36)},
      inset 0 -5px 7px -2px ${mix(token.colorShadow, 30, moulded)},
      inset 0 0 5px ${mix(token.colorShadow, 20, moulded)},
      0 0 0 0.5px ${mix(token.colorShadow, 34, css`var(--_relief)`)},
      0 1px 2px ${shade(36)},
      0 6px 10px -2px ${shade(22)},
      0 22px 32px -12px ${shade(42)};
  }

  [part='chamfer'] {
    padding: 3px;
    opacity: calc(${token.materialMetal} * var(--_depth));
    background: conic-gradient(
      ${shine(60)},
      ${shine(95)} 7%,
      ${shade(26)} 13%,
      ${shine(50)} 24%,
      ${shade(36)} 37%,
      ${shine(60)} 42%,
      ${shade(34)} 47% 54%,
      ${shine(50)} 58%,
      ${shade(30)} 64%,
      ${shine(66)} 77%,
      ${shade(12)} 86%,
      ${shine(100)} 92%,
      ${shine(60)}
    );
    box-shadow:
      inset 0 2px 1px ${light(50)},
      inset 0 -2px 1px ${shade(20)};
    mask:
      linear-gradient(black 0 0) content-box exclude,
      linear-gradient(black 0 0);
  }

  @media (forced-colors: active) {
    [part='case'] {
      background: none;
      border: 1px solid;
    }
  }
`;
