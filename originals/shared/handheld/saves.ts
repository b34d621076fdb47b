import { boolean } from '../engine/check.ts';
import { BestScore } from './best-score.ts';
import { Store, type Save } from './store.ts';

export const soundSave: Save<boolean | undefined> = { version: 1, check: boolean, empty: undefined };

/** All that one game keeps, in the namespace that its `storage` option names. */
export class Saves {
  readonly best = new BestScore();
  store: Store;
  readonly #game: string;
  readonly #declared: Record<string, Save<unknown> | undefined>;
  readonly #failed = new Set<string>();
  readonly #onFailure: () => void;

  constructor(tag: string, declared: object, onFailure: () => void) {
    this.#game = tag.replace(/^dt-/, '');
    this.#declared = { ...declared };
    this.#onFailure = onFailure;
    this.store = new Store(this.#game);
  }

  /** Whether anything has failed to reach the disk since the run began. */
  get hasFailed(): boolean {
    return this.#failed.size > 0;
  }

  useNamespace(namespace: string | undefined): void {
    this.store = new Store(this.#game, namespace);
    this.#failed.clear();
    this.refresh();
  }

  refresh(): void {
    this.best.refresh(this.store);
  }

  beginRun(): void {
    this.best.isNew = false;
    this.#failed.clear();
  }

  read(name: string): unknown {
    return this.store.read(name, this.#save(name));
  }

  change(name: string, change: (current: never) => unknown): boolean {
    const saved = this.store.change(name, this.#save(name), change as (current: unknown) => unknown);
    this.#note(name, saved);
    return saved;
  }

  recordBest(table: string, score: number, isRealPlay: boolean): void {
    const saved = this.best.record(this.store, table, score, isRealPlay);
    if (saved !== undefined) this.#note('best', saved);
  }

  #note(name: string, saved: boolean): void {
    if (saved || !this.store.enabled) return void this.#failed.delete(name);
    // An editor saves on every stroke, and one warning is enough.
    if (this.#failed.has(name)) return;
    this.#failed.add(name);
    this.#onFailure();
  }

  #save(name: string): Save<unknown> {
    const save = this.#declared[name];
    if (!save) throw new TypeError(`"${name}" is not one of the game's saves`);
    return save;
  }
}
