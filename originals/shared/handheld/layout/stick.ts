import { css, html, type TemplateResult } from 'lit';
import '../../../../kit/parts/tray/tray.ts';
import { capTones, raisedCap } from '../../../../kit/styles/cap.ts';
import { shade } from '../../../../kit/styles/light.ts';
import * as token from '../../../../tokens/generated/variables.ts';
import type { Point } from '../../engine/direction.ts';
import { followPointer, pointIn } from '../input/pointer.ts';

/** The share of the well's width that the cap travels from its centre. */
const travel = 0.3;
const capSize = 56;

// These are set inline, so that a game with no stick does not carry them.
const wellStyle = css`
  flex: none;
  cursor: grab;
  touch-action: var(--_touch);
`;
const capStyle = css`
  --_face: ${token.colorKey};
  --_rise: calc(4px * var(--_depth));
  ${capTones()}
  ${raisedCap()}
  width: ${capSize}px;
  height: ${capSize}px;
  border-radius: 50%;
  translate: var(--_push, 0 0);
  background:
    repeating-radial-gradient(closest-side in srgb, transparent 0 14%, ${shade(22)} 17% 19%, transparent 22%)
      center / 72% 72% no-repeat,
    linear-gradient(in srgb, var(--_dim) 14%, var(--_face) 55%, var(--_lit) 84%);
`;

/** An analogue pad, `size` pixels across. `onMove` gets a point within the unit circle, and (0, 0) when the thumb lifts. */
export function stick(label: string, onMove: (push: Point) => void, size = 108): TemplateResult {
  const reach = (size - capSize) / 2;
  const press = (down: PointerEvent): void => {
    if (down.button !== 0) return;
    const well = down.currentTarget as HTMLElement;
    const push = (x: number, y: number): void => {
      well.style.setProperty('--_push', `${x * reach}px ${y * reach}px`);
      well.dispatchEvent(new Event('input', { bubbles: true }));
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
  return html`<dt-tray
    class="stick"
    .style=${`--dt-space-tray: ${reach}px; ${wellStyle.cssText}`}
    shape="round"
    role="img"
    aria-label=${label}
    @pointerdown=${press}
  >
    <div .style=${capStyle.cssText}></div>
  </dt-tray>`;
}
