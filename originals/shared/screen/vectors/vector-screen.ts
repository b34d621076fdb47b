import type { Point } from '../../engine/direction.ts';

/** Makes marks of one colour. All the marks of one pen cost about as much as one. */
export interface Pen {
  /** Joins the points up. `closed` also joins the last to the first. */
  trace(points: readonly Point[], closed?: boolean): void;
}

/** Soft light under the lines. */
export interface Wash {
  color: string;
  center: Point;
  radius: number;
  /** How strong it is at `center` and at `radius`, each from 0 to 1. */
  strengths: readonly [number, number];
  /** The polygons that it fills. Without them it lights the whole circle, and is not printed on paper. */
  shapes?: readonly (readonly Point[])[];
}

export interface Lettering {
  color: string;
  /** Where the middle of the line goes, or the end that `align` names. 0 unless given. */
  x?: number;
  y: number;
  height: number;
  align?: 'left' | 'center' | 'right';
  /** A longer line is set smaller. Nearly the screen's width unless given. */
  maxWidth?: number;
}

/**
 * A square screen of glowing lines, which runs from -1 to 1 both ways with `y` counting downward.
 * A colour is the name of an art token, `'lit'` for the finish's own light, or any CSS colour.
 */
export interface VectorScreen {
  /** From 0 to 1. It multiplies the strength of whatever is drawn next. */
  strength: number;
  /** Draws lines `width` wide. Those of 0.005 or less have no glow. */
  pen(color: string, width: number, strength?: number): Pen;
  /** Fills the shapes that it traces. */
  fill(color: string, strength?: number): Pen;
  /** Fills shapes on paper only, where flat colour does the work of glow: it makes them stand out. */
  plate(color: string): Pen;
  /** The lines and fills that `draw` makes keep their own colours. A finish's tint is for scenery. */
  actors(draw: () => void): void;
  wash(wash: Wash): void;
  /** Writes one line in capitals. One with letters that the stroke font lacks is set in the label font. */
  text(text: string, lettering: Lettering): void;
}
