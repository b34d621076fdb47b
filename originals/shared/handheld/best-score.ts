import { bestSlot, type Store } from './store.ts';

/** The best score on the LCD. Only real play is saved; other runs compete among themselves, in memory. */
export class BestScore {
  /** Whether the run that just ended beat it. */
  beaten = false;
  #saved: Record<string, number> = {};
  readonly #practice = new Map<string, number>();

  refresh(store: Store): void {
    this.#saved = store.read(bestSlot);
  }

  value(table: string, counts: boolean): number {
    return Math.max(this.#saved[table] ?? 0, counts ? 0 : (this.#practice.get(table) ?? 0));
  }

  /** Returns false if a new best could not be saved. */
  record(store: Store, table: string, score: number, counts: boolean): boolean {
    this.refresh(store);
    this.beaten = score > this.value(table, counts);
    if (!this.beaten) return true;
    if (!counts) {
      this.#practice.set(table, score);
      return true;
    }
    const saved = store.change(bestSlot, (best) => ({
      ...best,
      [table]: Math.max(best[table] ?? 0, Math.floor(score)),
    }));
    this.refresh(store);
    return saved || !store.enabled;
  }
}
