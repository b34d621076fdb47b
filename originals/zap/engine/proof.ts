import { choose, resolve } from './bot.ts';
import { fits, neckColumn, place, type Capsule, type Pose } from './capsule.ts';
import { dealBoard, dealCapsule, type Deal } from './dealer.ts';
import { countGerms } from './jar.ts';

export const maxCapsules = 400;

/** Work that pauses after each capsule, so that a page can spread it over several tasks. */
export type Work<Result> = Generator<void, Result, void>;

export interface Proof {
  deal: Deal;
  /** Where each capsule lands, in order. */
  moves: Pose[];
}

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The bot's win on this deal, if it finds one. */
export function* solve(deal: Deal): Work<Proof | undefined> {
  const board = dealBoard(deal);
  const jar = { ...board.jar, cells: Uint8Array.from(board.jar.cells) };
  const moves: Pose[] = [];
  const capsule: Capsule = { x: neckColumn(jar), y: 0, turn: 0, colours: dealCapsule(board) };
  while (moves.length < maxCapsules && fits(jar, capsule.x, capsule.y, capsule.turn)) {
    const next = dealCapsule(board);
    const move = choose(jar, capsule, next);
    moves.push(move);
    place(jar, capsule.colours, move.x, move.y, move.turn);
    resolve(jar);
    if (countGerms(jar) === 0) return { deal, moves };
    capsule.colours = next;
    yield;
  }
  return undefined;
}

/** Deals one variant after another until the bot clears one. */
export function* prove(level: number, seed: number): Work<Proof> {
  for (let variant = 0; ; variant++) {
    const proof = yield* solve({ level, seed, variant });
    if (proof) return proof;
  }
}
