import { rgba } from '../../../../kit/controllers/token-reader.ts';
import { begin, createContext, type Context } from './context.ts';
import { Drawing, type Label, type Marks } from './drawing.ts';
import type { Inks } from './inks.ts';
import { paintMarks } from './lines.ts';
import { alignments, canWrite, write } from './stroke-font.ts';

type Box = [left: number, top: number, width: number, height: number];

/** Room for the width of a stroke, on a screen from -1 to 1. */
const margin = 0.02;

/** Sets a label in the label font, and returns its width. */
function caption(context: Context, label: Label, inks: Inks, font: string): number {
  const { text, color, strength, x, y, height, align, maxWidth } = label;
  const half = context.canvas.width / 2;
  context.resetTransform();
  context.textBaseline = 'middle';
  context.textAlign = align;
  context.font = `600 ${1.4 * height * half}px ${font}`;
  context.fillStyle = rgba(inks.get(color), strength);
  context.fillText(text, (x + 1) * half, (y + 1) * half, maxWidth * half);
  return Math.min(context.measureText(text).width / half, maxWidth);
}

/** The pixels round a label, which is `tall` times its own height. */
function boxOf({ x, y, height, align }: Label, width: number, tall: number, side: number): Box {
  const pixels = (length: number): number => Math.round((length * side) / 2);
  const [left, top] = [x - width * alignments[align] - margin, y - (tall * height) / 2 - margin];
  return [pixels(left + 1), pixels(top + 1), pixels(width + 2 * margin), pixels(tall * height + 2 * margin)];
}

/** Words have most of a picture's strokes and seldom change, so they are drawn once and then copied. */
export class Words {
  /** Their strokes, for the glow. */
  marks: Marks[] = [];
  #context: Context | undefined;
  #boxes: Box[] = [];
  #key = '';
  #inks: Inks | undefined;

  paint(target: Context, labels: Label[], inks: Inks, font: () => string): void {
    const side = target.canvas.width;
    const key = JSON.stringify([side, labels]);
    // The label font may still be loading, so what is set in it is not kept.
    if (key !== this.#key || inks !== this.#inks || !labels.every(({ text }) => canWrite(text))) {
      [this.#key, this.#inks] = [key, inks];
      this.#set(labels, side, inks, font);
    }
    target.resetTransform();
    for (const box of this.#boxes) target.drawImage(this.#context!.canvas, ...box, ...box);
  }

  /** For when the browser has dropped what its canvases held. */
  forget(): void {
    this.#key = '';
  }

  #set(labels: Label[], side: number, inks: Inks, font: () => string): void {
    [this.marks, this.#boxes] = [[], []];
    if (labels.length === 0) return;
    const context = this.#context?.canvas.width === side ? this.#context : createContext(side);
    const strokes = new Drawing();
    this.#context = context;
    begin(context);
    context.save();
    this.#boxes = labels.map((label) =>
      canWrite(label.text)
        ? boxOf(label, write(strokes, label), 1, side)
        : boxOf(label, caption(context, label, inks, font()), 2, side),
    );
    context.restore();
    this.marks = [...strokes.marks.values()];
    paintMarks(context, this.marks, inks);
  }
}
