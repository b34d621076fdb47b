import { html, type TemplateResult } from 'lit';
import type { DtPad } from '../../../../kit/parts/pad/pad.ts';
import '../../../../kit/parts/pad/pad.ts';
import type { Point } from '../../engine/direction.ts';

/**
 * An analogue stick, `size` pixels across.
 * `onMove` gets a point within the unit circle, `y` downward, and (0, 0) when the thumb lifts.
 */
export function stick(label: string, onMove: (push: Point) => void, size = 108): TemplateResult {
  const move = (event: Event): void => {
    const { x, y } = event.currentTarget as DtPad;
    const excess = Math.max(1, Math.hypot(x, y));
    onMove({ x: x / excess, y: 0 - y / excess });
  };
  return html`<dt-pad
    spring
    tabindex="-1"
    label=${label}
    x-min="-1"
    x-max="1"
    y-min="-1"
    y-max="1"
    .style=${`flex: none; width: ${size}px; height: ${size}px`}
    @input=${move}
  ></dt-pad>`;
}
