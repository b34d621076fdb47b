import { css, unsafeCSS } from 'lit';
import * as token from '../../tokens/generated/variables.ts';
import { light, lighting, lip, mix, outline, shade } from '../styles/light.ts';
import { labelType } from '../styles/part.styles.ts';

/** A dialog or a popover on a surface is one too. */
const small = unsafeCSS(':where(.dt-surface, :is(dt-panel, .dt-surface) :is(dialog, [popover]))');
const plainness = css`(1 - ${token.volumeGrain})`;

/** A plain element as a small panel. */
export const surfaceStyles = css`
  ${small} {
    ${lighting()}
    --_focus: ${token.colorFocus};
    --_milled: 1;
    --dt-radius-inner: ${token.radiusKey};
    box-sizing: border-box;
    padding: 20px;
    border: 0;
    border-radius: 16px;
    color: ${token.colorInk};
    ${labelType()}
    background:
      linear-gradient(
        in srgb,
        ${mix(token.colorCaseTop, 100, plainness)},
        ${mix(token.colorCaseBottom, 100, plainness)}
      ),
      ${token.texture},
      linear-gradient(in srgb, ${token.colorCaseTop}, ${token.colorCaseBottom}) ${token.colorCaseBottom};
    background-blend-mode: normal, overlay, normal;
    box-shadow:
      inset 0 1.5px 0.5px ${lip()},
      inset 0 4px 5px -2px ${light(12)},
      inset 0 -2px 2px ${shade(40)},
      ${outline()},
      0 1.5px 1px ${shade(60)},
      0 8px 10px ${shade(28)},
      0 26px 34px -8px ${shade(36)};
    print-color-adjust: exact;
  }

  ${small}::backdrop {
    background: rgb(0 0 0 / 0.45);
  }

  @media (forced-colors: active) {
    ${small} {
      border: 1px solid;
    }
  }
`;
