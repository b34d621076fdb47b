/** What a knob shares with the spinner on Rim's case, which has no use for a range, marks or a readout. */
import { html, nothing, type TemplateResult } from 'lit';
import { centreOf } from '../../base/measure.ts';

/** How many degrees clockwise a pointer went round the middle of `dial`, between two of its events. */
export function degreesRound(dial: Element): (from: PointerEvent, to: PointerEvent) => number {
  const { x, y } = centreOf(dial);
  const bearing = ({ clientX, clientY }: PointerEvent): number =>
    (Math.atan2(clientY - y, clientX - x) * 180) / Math.PI;
  return (from, to) => ((bearing(to) - bearing(from) + 540) % 360) - 180;
}

/** A range input has ends, so it cannot stand for an endless knob. A touch screen reader gets two buttons. */
export function spinButton(
  name: string | undefined,
  inactive: boolean,
  onStep: (strides: number) => void,
): TemplateResult {
  const stepper = (sign: string, strides: number): TemplateResult =>
    html`<button
      tabindex="-1"
      aria-label="${name ?? ''} ${sign}"
      ?disabled=${inactive}
      @click=${() => onStep(strides)}
    ></button>`;
  return html`<div
      id="control"
      part="dial"
      role="spinbutton"
      tabindex=${inactive ? nothing : 0}
      aria-disabled=${inactive || nothing}
      aria-label=${name ?? nothing}
      aria-labelledby=${name ? nothing : 'label'}
    ></div>
    ${stepper('−', -1)}${stepper('+', 1)}`;
}
