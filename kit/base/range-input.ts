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
  const share = (asked - value) / (range.max - range.min);
  const isOneStep = Math.abs(asked - value) < (range.step || (range.max - range.min) / 100) * 1.5;
  const oneStride = range.stepped(value, Math.sign(share));
  // Some screen readers move by a share of the range, which on a curve must be that share of the travel.
  const wanted =
    byScreenReader && range.curved
      ? range.stepped(value, isOneStep ? 0 : Math.round(share / range.stride))
      : asked;
  return range.snap(wanted) === value && (byScreenReader || isOneStep) ? oneStride : wanted;
}

/**
 * It shares the drawing's part name, so that `::part(dial):focus-visible` still finds the focus.
 * What a page gives that part to place or size it must not act twice.
 */
export const rangeInputStyles = css`
  #control {
    position: static !important;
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
    contain: size;
  }

  /* With no box, the thumb costs no layout when the value changes. */
  ::-webkit-slider-container,
  ::-webkit-slider-thumb {
    display: none;
  }

  ::-moz-range-thumb,
  ::-moz-range-track {
    visibility: hidden;
  }
`;
