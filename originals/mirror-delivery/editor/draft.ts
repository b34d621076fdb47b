import { clamp, cycle, lerp, type Point } from '../../shared/engine/index.ts';
import { checkDraft, type Level } from '../engine/level.ts';
import { sketchLevel, startIn, starts, type Start } from '../engine/sketch.ts';
import { columnCount, rowCount, tiles, type TileName } from '../engine/world.ts';

export type Brush = TileName | Start;

export const brushes: readonly Brush[] = [
  'platform',
  'ladder',
  'roof',
  'wall',
  'zone',
  'nest',
  'dispenser',
  'empty',
  ...starts,
];

const keptChanges = 200;

function isStart(brush: Brush): brush is Start {
  return starts.includes(brush as Start);
}

/** The smallest level that can be played, to start from. */
export function blankLevel(name: string): Level {
  const picture = `..n .=== ${'. '.repeat(16)} ${'.'.repeat(34)}DD ..l..p${'.'.repeat(28)}DD.g ${'='.repeat(columnCount)}`;
  return sketchLevel(name, 90, [1, 2], picture);
}

function painted(level: Level, brush: Brush, { x: column, y: row }: Point): Level {
  if (isStart(brush)) return { ...level, [brush]: startIn(brush, column, row) };
  const rows = level.rows.map((line, index) =>
    index === row ? line.slice(0, column) + tiles[brush] + line.slice(column + 1) : line,
  );
  return { ...level, rows };
}

/** A level being edited. `level` is replaced on each change and never altered, so history is a list of them. */
export class Draft {
  level: Level;
  brush: Brush = 'platform';
  /** A column and a row. */
  cursor: Point = { x: columnCount / 2, y: 12 };

  #past: Level[] = [];
  #future: Level[] = [];
  #stroke?: { brush: Brush; hasChanged: boolean };

  constructor(level: Level) {
    this.level = level;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get isDrawing(): boolean {
    return this.#stroke !== undefined;
  }

  turnBrush(by: number): void {
    this.brush = cycle(brushes, this.brush, by);
    if (this.#stroke) this.#stroke = { brush: this.brush, hasChanged: false };
  }

  /** Paints at the cursor, and wherever it moves until `endStroke`. One undo takes back the whole stroke. */
  beginStroke(brush = this.brush): void {
    this.#stroke = { brush, hasChanged: false };
    this.#paint(this.cursor);
  }

  endStroke(): void {
    this.#stroke = undefined;
  }

  moveTo(column: number, row: number): void {
    const from = this.cursor;
    const to = { x: clamp(column, 0, columnCount - 1), y: clamp(row, 0, rowCount - 1) };
    this.cursor = to;
    // A quick hand skips tiles, so the stroke fills in the line between.
    const count = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step <= count; step++) {
      this.#paint({
        x: Math.round(lerp(from.x, to.x, step / count)),
        y: Math.round(lerp(from.y, to.y, step / count)),
      });
    }
  }

  /** Throws, changing nothing, if a value is not allowed. */
  set(values: Partial<Pick<Level, 'name' | 'seconds' | 'weights'>>): void {
    this.#change(checkDraft({ ...this.level, ...values }, 'level'), true);
  }

  /** Changes the name throughout the history, so that no undo takes it back. */
  rename(name: string): void {
    const renamed = (level: Level): Level => (level.name === this.level.name ? { ...level, name } : level);
    [this.#past, this.#future] = [this.#past.map(renamed), this.#future.map(renamed)];
    this.level = renamed(this.level);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #paint(cell: Point): void {
    const stroke = this.#stroke;
    if (stroke && this.#change(painted(this.level, stroke.brush, cell), !stroke.hasChanged))
      stroke.hasChanged = true;
  }

  #change(next: Level, isNewStep: boolean): boolean {
    if (JSON.stringify(next) === JSON.stringify(this.level)) return false;
    if (isNewStep) this.#past = [...this.#past.slice(1 - keptChanges), this.level];
    this.#future = [];
    this.level = next;
    return true;
  }

  #travel(from: Level[], to: Level[]): void {
    const level = from.pop();
    if (!level) return;
    this.endStroke();
    to.push(this.level);
    this.level = level;
  }
}
