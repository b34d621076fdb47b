import { html, type TemplateResult } from 'lit';
import '../../../../kit/parts/tray/tray.ts';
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
  return html`<dt-tray class="stick" shape="round" role="img" aria-label=${label} @pointerdown=${press}>
    <div class="stick-cap"></div>
  </dt-tray>`;
}
