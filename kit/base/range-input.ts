/** The real range input under a slider's drawing. A touch screen reader can step this, and cannot step a `div`. */
import { css } from 'lit';
import type { RangeModel } from '../model/range.ts';

/** Where the slider should go, now that a screen reader or a test has set its input to `asked`. */
export function valueAskedFor(
  range: RangeModel,
  value: number,
  asked: number,
  byScreenReader: boolean,
): number {
  const change = asked - value;
  const nativeStep = range.step || (range.max - range.min) / 100;
  const isOneStep = Math.abs(change) < nativeStep * 1.5;
  const strides = Math.sign(change);
  // Some screen readers move by a share of the range, which on a curve must be that share of the travel.
  if (byScreenReader && range.curved) {
    const share = Math.abs(change) / (range.max - range.min);
    return range.stepped(value, isOneStep ? strides : strides * Math.ceil(share / range.stride - 0.5));
  }
  const isStuck = range.snap(asked) === value;
  return isStuck && (byScreenReader || isOneStep) ? range.stepped(value, strides) : asked;
}

/**
 * It shares the drawing's part name, so that `::part(dial):focus-visible` still finds the focus.
 * What a page gives that part to place or size it must not act twice.
 */
export const rangeInputStyles = css`
  #control {
    position: absolute !important;
    inset: 0 !important;
    width: 100% !important;
    height: 100% !important;
    margin: 0 !important;
    padding: 0 !important;
    transform: none !important;
    rotate: none !important;
    scale: none !important;
    translate: none !important;
    box-sizing: border-box;
    border-radius: inherit;
    appearance: none;
    background: none;
    color: inherit;
    outline-offset: 0;
    pointer-events: none;
  }

  /* With no box, the thumb costs no layout when the value changes. */
  #control::-webkit-slider-container,
  #control::-webkit-slider-thumb {
    display: none;
  }

  #control::-moz-range-thumb,
  #control::-moz-range-track {
    visibility: hidden;
  }
`;
