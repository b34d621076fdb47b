import { directions, offsets, type Direction, type Point } from '../../shared/engine/index.ts';
import { hasTile, type Level } from '../engine/level.ts';
import { tryLevel, type Verdict } from '../engine/trial.ts';
import { columnOf, rowOf, tiles } from '../engine/world.ts';
import type { Dialogs } from '../library/dialogs.ts';
import type { LevelList } from '../library/level-list.ts';
import { newLevelId } from '../library/library.ts';
import type { MirrorGame } from '../types.ts';
import { Draft, type Brush } from './draft.ts';
import { formatTime, readName, readSeconds, readWeights } from './fields.ts';

/** In seconds: a held direction moves the cursor once, waits, and then repeats. */
const repeat = { delay: 0.3, interval: 0.06 };

/** The most of a frame that the check may take. */
const checkMilliseconds = 2;

/** The editor's scene: it turns keys and the pointer into changes to a draft, and saves each one. */
export class Editor {
  readonly draft: Draft;
  /** The pad draws wherever it goes. */
  isHolding = false;
  /** Shown in place of the list of keys. */
  notice = '';

  readonly #game: MirrorGame;
  readonly #list: LevelList;
  readonly #dialogs: Dialogs;
  #id: string;
  #spareId = newLevelId();
  #saved: Level;
  #trial?: Generator<void, Verdict>;
  #isPointerDown = false;
  #untilRepeat = 0;

  constructor(game: MirrorGame, list: LevelList, dialogs: Dialogs) {
    const { id, level } = list.forEditing();
    this.#game = game;
    this.#list = list;
    this.#dialogs = dialogs;
    this.#id = id;
    this.#saved = level;
    this.draft = new Draft(level);
  }

  press(control: string): void {
    const { draft } = this;
    const { level } = draft;
    const ask = this.#dialogs.askValue.bind(this.#dialogs);
    if (directions.includes(control as Direction)) this.#nudge(control as Direction, repeat.delay);
    else if (control === 'draw') draft.beginStroke();
    else if (control === 'hold') this.#hold(!this.isHolding);
    else if (control === 'previous-brush' || control === 'next-brush') {
      draft.turnBrush(control === 'next-brush' ? 1 : -1);
      this.#game.announce(this.#game.text(draft.brush));
    } else if (control === 'undo' || control === 'redo') {
      this.#hold(false);
      draft[control]();
    } else if (control === 'check') {
      this.save();
      this.#trial = tryLevel(level);
      this.notice = this.#game.text('checking');
    } else if (control === 'name')
      void this.#set('name', ask('name', 'nameField', 'nameRule', level.name, readName));
    else if (control === 'time')
      void this.#set('seconds', ask('time', 'timeField', 'timeRule', formatTime(level.seconds), readSeconds));
    else if (control === 'crates')
      void this.#set(
        'weights',
        ask('crates', 'cratesField', 'cratesRule', level.weights.join(' '), readWeights),
      );
    this.save();
  }

  point({ x, y }: Point): void {
    this.draft.moveTo(columnOf(x), rowOf(y));
    this.#game.refresh();
  }

  /** `brush` is the one under the pointer, if it is in the status bar. */
  pointerDown(point: Point, isErasing: boolean, brush: Brush | undefined): void {
    this.#hold(false);
    if (brush) this.draft.brush = brush;
    this.point(point);
    this.#isPointerDown = this.draft.cursor.y === rowOf(point.y);
    if (this.#isPointerDown) this.draft.beginStroke(isErasing ? 'empty' : undefined);
  }

  pointerUp(): void {
    this.#isPointerDown = false;
    this.#endStroke();
    this.#game.refresh();
  }

  /** Returns whether it needs another frame. With `still` there will be none, so a check runs to its end. */
  advance(dt: number, still: boolean): boolean {
    const game = this.#game;
    const held = directions.filter((direction) => game.isDown(direction));
    this.#untilRepeat -= dt;
    if (this.#untilRepeat <= 0) for (const direction of held) this.#nudge(direction, repeat.interval);
    const isKeyDown = game.isDown('draw');
    if (!isKeyDown && !this.isHolding && !this.#isPointerDown) this.#endStroke();

    const deadline = performance.now() + (still ? Infinity : checkMilliseconds);
    while (this.#trial && performance.now() < deadline) {
      const { done, value } = this.#trial.next();
      if (done) this.#report(value);
    }
    return held.length > 0 || isKeyDown || this.#trial !== undefined;
  }

  /** Saves the draft if it has changed. */
  save(): void {
    const { level } = this.draft;
    if (level === this.#saved) return;
    this.#trial = undefined;
    const isSaved = this.#list.save({ id: this.#id, level, base: this.#saved, spareId: this.#spareId });
    const { id, level: kept } = this.#list.chosen;
    const hasForked = id !== this.#id;
    if (hasForked) {
      [this.#id, this.#spareId] = [id, newLevelId()];
      this.draft.rename(kept.name);
    }
    this.#saved = this.draft.level;
    const notice = !isSaved
      ? this.#game.text('unsaved')
      : hasForked
        ? this.#game.text('keptBoth', { name: kept.name })
        : '';
    if (notice && notice !== this.notice) this.#game.announce(notice);
    this.notice = this.#list.notice = notice;
  }

  /** Lifts the brush and saves, before a test or on leaving. */
  rest(): void {
    this.#isPointerDown = false;
    this.#hold(false);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.#game.announce(notice);
  }

  #hold(isHolding: boolean): void {
    this.isHolding = isHolding;
    if (isHolding) this.draft.beginStroke();
    else this.#endStroke();
  }

  #endStroke(): void {
    if (!this.draft.isDrawing) return;
    this.draft.endStroke();
    this.save();
    this.#game.refresh();
  }

  #nudge(direction: Direction, wait: number): void {
    const { cursor } = this.draft;
    this.draft.moveTo(cursor.x + offsets[direction].x, cursor.y + offsets[direction].y);
    this.#untilRepeat = wait;
    // A held brush may never be lifted before the page closes.
    if (this.isHolding) this.save();
  }

  async #set<Field extends 'name' | 'seconds' | 'weights'>(
    field: Field,
    answer: Promise<Level[Field] | undefined>,
  ): Promise<void> {
    this.rest();
    const value = await answer;
    if (value !== undefined) this.draft.set({ [field]: value });
    this.save();
    this.#game.refresh();
  }

  #report(verdict: Verdict): void {
    const game = this.#game;
    const { level } = this.draft;
    this.#trial = undefined;
    const nest = hasTile(level, tiles.nest) ? '' : `${game.text('noNest')} `;
    if (verdict.result === 'no-zone') this.tell(nest + game.text('noZone'));
    else if (verdict.result === 'no-route')
      this.tell(nest + game.text('noRoute', { weight: verdict.weight }));
    else {
      const times = { time: formatTime(verdict.seconds), limit: formatTime(level.seconds) };
      this.tell(nest + game.text(verdict.result === 'finishes' ? 'finishes' : 'tooSlow', times));
    }
  }
}
