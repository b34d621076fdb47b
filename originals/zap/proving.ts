import { findDeal, firstCandidate, type BoardChoice } from './engine/boards.ts';
import { BoardError, type BoardFault } from './engine/code.ts';
import type { Deal } from './engine/dealer.ts';
import type { Work } from './engine/proof.ts';

/** A board on its way to being proved, a slice of time at a time. */
export class Proving {
  /** Only a candidate, and not to be shown, until `done`. */
  deal!: Deal;
  /** Why a shared board gave way to the fallback. */
  fault: BoardFault | undefined;
  #work: Work<Deal> | undefined;
  readonly #fallback: BoardChoice;

  constructor(choice: BoardChoice, fallback: BoardChoice) {
    this.#fallback = fallback;
    this.#begin(choice);
  }

  get done(): boolean {
    return this.#work === undefined;
  }

  /** Plays one capsule, and then more until `isEnough` says so. */
  work(isEnough: (capsules: number) => boolean = () => false): void {
    try {
      for (let capsules = 1; this.#work; capsules++) {
        const { done, value } = this.#work.next();
        if (done) [this.deal, this.#work] = [value, undefined];
        else if (isEnough(capsules)) return;
      }
    } catch (error) {
      this.#giveWay(error);
      this.work(isEnough);
    }
  }

  #begin(choice: BoardChoice): void {
    try {
      this.deal = firstCandidate(choice);
    } catch (error) {
      return this.#giveWay(error);
    }
    this.#work = findDeal(choice);
    this.work(() => true);
  }

  #giveWay(error: unknown): void {
    if (!(error instanceof BoardError)) throw error;
    this.fault = error.fault;
    this.#begin(this.#fallback);
  }
}
