import { css, html, type TemplateResult } from 'lit';
import '../../../../kit/parts/tray/tray.ts';
import * as token from '../../../../tokens/generated/variables.ts';
import type { Point } from '../../engine/direction.ts';
import { followPointer, pointIn } from '../input/pointer.ts';

/** The share of the well's width that the cap travels from its centre. */
const travel = 0.3;

/** An analogue pad. `onMove` gets a point within the unit circle, and (0, 0) when the thumb lifts. */
export function stick(label: string, onMove: (push: Point) => void): TemplateResult {
  const press = (down: PointerEvent): void => {
    if (down.button !== 0) return;
    const well = down.currentTarget as HTMLElement;
    const push = (x: number, y: number): void => {
      well.style.setProperty('--_push', `${x * 50}% ${y * 50}%`);
      onMove({ x, y });
    };
    const move = (event: PointerEvent): void => {
      const point = pointIn(well, event);
      const [x, y] = [(point.x - 0.5) / travel, (point.y - 0.5) / travel];
      const excess = Math.max(1, Math.hypot(x, y));
      push(x / excess, y / excess);
    };
    followPointer(down, { move, end: () => push(0, 0) });
    move(down);
  };
  return html`<dt-tray class="stick" shape="round" role="img" aria-label=${label} @pointerdown=${press}>
    <div class="stick-cap"></div>
  </dt-tray>`;
}

export const stickStyles = css`
  .stick {
    flex: none;
    --dt-space-tray: 26px;
    cursor: grab;
    touch-action: var(--_touch);
  }

  .stick-cap {
    width: 56px;
    height: 56px;
    border: 1px solid ${token.colorEdge};
    border-radius: 50%;
    box-sizing: border-box;
    translate: var(--_push, 0 0);
    background:
      repeating-radial-gradient(
          closest-side in srgb,
          transparent 0 14%,
          color-mix(in srgb, ${token.colorKeyInk} 18%, transparent) 17% 19%,
          transparent 22%
        )
        center / 76% 76% no-repeat,
      ${token.colorKey};
    box-shadow:
      inset 0 1.5px 1px var(--_light),
      inset 0 -3px 4px var(--_shade),
      inset 0 0 0 8px ${token.colorKey},
      0 4px 5px var(--_shade);
  }
`;
