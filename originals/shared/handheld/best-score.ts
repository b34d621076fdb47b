import { bestSlot, type Store } from './store.ts';

/** The best score on the LCD. Only real play is saved; other runs compete among themselves, in memory. */
export class BestScore {
  /** The message for the run that ended last. */
  verdict: 'gameOver' | 'newBest' | 'notSaved' = 'gameOver';
  #saved: Record<string, number> = {};
  readonly #practice = new Map<string, number>();

  refresh(store: Store): void {
    this.#saved = store.read(bestSlot);
  }

  value(table: string, counts: boolean): number {
    return Math.max(this.#saved[table] ?? 0, counts ? 0 : (this.#practice.get(table) ?? 0));
  }

  /** A run with no table or no score competes for nothing. */
  record(store: Store, table: string | undefined, score: number | undefined, counts: boolean): void {
    this.verdict = 'gameOver';
    if (table === undefined || score === undefined || score <= this.value(table, counts)) return;
    this.verdict = 'newBest';
    if (!counts) {
      this.#practice.set(table, score);
      return;
    }
    const saved = store.change(bestSlot, (best) => ({
      ...best,
      [table]: Math.max(best[table] ?? 0, Math.floor(score)),
    }));
    this.refresh(store);
    if (!saved && store.enabled) this.verdict = 'notSaved';
  }
}
