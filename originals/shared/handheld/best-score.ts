import { integer } from '../engine/check.ts';
import type { Save, Store } from './store.ts';

type Scores = Record<string, number>;

function highest(earlier: Scores, later: Scores): Scores {
  const raised = Object.entries(later).map(([table, score]) => [table, Math.max(score, earlier[table] ?? 0)]);
  return { ...earlier, ...Object.fromEntries(raised) };
}

/** Best scores, by whatever divides them: a preset, a pace, or `default`. */
export const bestSave: Save<Scores> = { version: 1, entry: integer({ min: 0 }), empty: {}, merge: highest };

/** The best score on the LCD. Only real play is saved; other runs compete among themselves, in memory. */
export class BestScore {
  /** Whether the run holds the record. */
  isNew = false;
  #saved: Scores = {};
  readonly #practice = new Map<string, number>();

  get saved(): Readonly<Scores> {
    return this.#saved;
  }

  refresh(store: Store): void {
    this.#saved = store.read('best', bestSave);
  }

  value(table: string | undefined, isRealPlay: boolean): number {
    if (table === undefined) return 0;
    return Math.max(this.#saved[table] ?? 0, isRealPlay ? 0 : (this.#practice.get(table) ?? 0));
  }

  /** Call whenever a run stops, for good or not. Returns whether a record reached the disk, if there was one to save. */
  record(store: Store, table: string, points: number, isRealPlay: boolean): boolean | undefined {
    // Another game on this page may have raised it, and only other tabs are told of that.
    this.refresh(store);
    const [score, best] = [Math.floor(points), this.value(table, isRealPlay)];
    // A run that set the record before a pause has only to equal it.
    this.isNew = score > best || (this.isNew && score === best);
    if (!(score > best)) return undefined;
    if (!isRealPlay) return void this.#practice.set(table, score);
    const saved = store.change('best', bestSave, (scores) => highest(scores, { [table]: score }));
    this.refresh(store);
    return saved;
  }
}
