import {
  fits,
  isUpright,
  landingRow,
  neckColumn,
  place,
  rotate,
  wayToTurn,
  type Capsule,
  type Pair,
  type Pose,
} from './capsule.ts';
import { columnCost } from './cost.ts';
import {
  countGerms,
  findMatches,
  longestLine,
  matchLength,
  removeCell,
  settleOneRow,
  type Jar,
} from './jar.ts';

/** How many of the best places for this capsule are tried with the next one. */
const shortlist = 6;

const won = -1_000_000;
const lost = 1_000_000;

const maxWidth = 10;
const maxCells = 200;
const maxMoves = 4 * maxWidth;

/** A jar to try moves in, with what is known of each column. All are made once and reused. */
class Bench implements Jar<Uint8Array> {
  width = 0;
  height = 0;
  cells = new Uint8Array(0);
  /** The row of each column's highest piece. */
  readonly tops = new Uint8Array(maxWidth);
  readonly columnCosts = new Int32Array(maxWidth);
  cost = 0;
  /** The places that a capsule can reach, and the cost of the jar after each. */
  readonly moves: Pose[] = Array.from({ length: maxMoves }, () => ({ x: 0, y: 0, turn: 0 }));
  readonly moveCosts = new Int32Array(maxMoves);
  moveCount = 0;

  copy({ width, height, cells }: Jar): void {
    if (this.cells.length !== cells.length) this.cells = new Uint8Array(cells.length);
    this.width = width;
    this.height = height;
    this.cells.set(cells);
  }

  survey(): void {
    this.cost = 0;
    for (let x = 0; x < this.width; x++) {
      let top = 0;
      while (top < this.height && this.cells[top * this.width + x] === 0) top++;
      this.tops[x] = top;
      this.cost += this.columnCosts[x] = columnCost(this, x);
    }
  }
}

const now = /* @__PURE__ */ new Bench();
const afterOne = /* @__PURE__ */ new Bench();
const afterCascade = /* @__PURE__ */ new Bench();
const matches = /* @__PURE__ */ new Uint8Array(maxCells);
const turned: Pose = { x: 0, y: 0, turn: 0 };
const entering: Pose = { x: 0, y: 0, turn: 0 };

/** Plays a whole cascade at once. */
export function resolve(jar: Jar): void {
  for (let count = findMatches(jar, matches); count > 0;) {
    while (count > 0) removeCell(jar, matches[--count]!);
    if (!settleOneRow(jar)) return;
    while (settleOneRow(jar));
    count = findMatches(jar, matches);
  }
}

function isBlocked(jar: Jar): boolean {
  return !fits(jar, neckColumn(jar), 0, 0);
}

/** Most moves match nothing, and change the cost of only the columns that they touch. */
function costAfter(bench: Bench, pair: Pair, { x, y, turn }: Pose): number {
  const first = y * bench.width + x;
  const second = isUpright(turn) ? first - bench.width : first + 1;
  let cost: number;
  place(bench, pair, x, y, turn);
  if (longestLine(bench, first) >= matchLength || longestLine(bench, second) >= matchLength) {
    afterCascade.copy(bench);
    resolve(afterCascade);
    afterCascade.survey();
    cost = countGerms(afterCascade) === 0 ? won : isBlocked(afterCascade) ? lost : afterCascade.cost;
  } else if (isBlocked(bench)) {
    cost = lost;
  } else {
    cost = bench.cost + columnCost(bench, x) - bench.columnCosts[x]!;
    if (!isUpright(turn)) cost += columnCost(bench, x + 1) - bench.columnCosts[x + 1]!;
  }
  bench.cells[first] = bench.cells[second] = 0;
  return cost;
}

/** Adds the straight drop from column `x`, unless something lies at or above row `y` there. */
function addDrop(bench: Bench, pair: Pair, x: number, { y, turn }: Pose): boolean {
  const lastColumn = isUpright(turn) ? x : x + 1;
  if (x < 0 || lastColumn >= bench.width) return false;
  const top = Math.min(bench.tops[x]!, bench.tops[lastColumn]!);
  if (top <= y) return false;
  const move = bench.moves[bench.moveCount]!;
  move.x = x;
  move.y = top - 1;
  move.turn = turn;
  bench.moveCosts[bench.moveCount++] = costAfter(bench, pair, move);
  return true;
}

/** Lists every place reached by turning, then sliding in the open, then dropping. */
function listMoves(bench: Bench, pair: Pair, from: Pose): void {
  bench.survey();
  bench.moveCount = 0;
  const angles = pair[0] === pair[1] ? 2 : 4;
  for (let quarters = 0; quarters < angles; quarters++) {
    const turn = (from.turn + quarters) & 3;
    turned.x = from.x;
    turned.y = from.y;
    turned.turn = from.turn;
    while (turned.turn !== turn && rotate(bench, turned, wayToTurn(turned.turn, turn)));
    if (turned.turn !== turn || !addDrop(bench, pair, turned.x, turned)) continue;
    for (let x = turned.x - 1; addDrop(bench, pair, x, turned); x--);
    for (let x = turned.x + 1; addDrop(bench, pair, x, turned); x++);
  }
}

/** The index of the cheapest move, or -1 if every move loses. */
function cheapest({ moveCosts, moveCount }: Bench): number {
  let best = -1;
  for (let index = 0, least = lost; index < moveCount; index++) {
    if (moveCosts[index]! < least) least = moveCosts[(best = index)]!;
  }
  return best;
}

/** Lists the given places, in their order. */
function listPlaces(bench: Bench, pair: Pair, places: readonly Pose[]): void {
  bench.survey();
  bench.moveCount = places.length;
  places.forEach(({ x, y, turn }, index) => {
    bench.moveCosts[index] = costAfter(bench, pair, Object.assign(bench.moves[index]!, { x, y, turn }));
  });
}

/** Lists the moves of a capsule that has just come in at the neck. */
type ListReplies = (bench: Bench, next: Pair) => void;

function listFromNeck(bench: Bench, next: Pair): void {
  entering.x = neckColumn(bench);
  listMoves(bench, next, entering);
}

function costAfterBoth(pair: Pair, { x, y, turn }: Pose, next: Pair, listReplies: ListReplies): number {
  afterOne.copy(now);
  place(afterOne, pair, x, y, turn);
  resolve(afterOne);
  listReplies(afterOne, next);
  const reply = cheapest(afterOne);
  return reply === -1 ? lost : afterOne.moveCosts[reply]!;
}

/** The index of the best of the moves that are listed in `now`, or -1 if every one loses. */
function bestMove(pair: Pair, next: Pair, listReplies: ListReplies): number {
  let best = -1;
  let least = Infinity;
  for (let tried = 0; tried < shortlist; tried++) {
    const index = cheapest(now);
    if (index === -1) break;
    const cost = now.moveCosts[index]!;
    if (cost === won) return index;
    now.moveCosts[index] = lost;
    // The first move counts a little by itself, or the bot would put off for ever what either capsule can do.
    const total = 8 * costAfterBoth(pair, now.moves[index]!, next, listReplies) + cost;
    if (total < least) {
      least = total;
      best = index;
    }
  }
  return best;
}

/** Where the bot would land `capsule`, given time. It is given all that a player sees, and nothing else. */
export function choose(jar: Jar, capsule: Capsule, next: Pair): Pose {
  now.copy(jar);
  listMoves(now, capsule.colours, capsule);
  const best = now.moves[bestMove(capsule.colours, next, listFromNeck)];
  return best ? { ...best } : { x: capsule.x, y: landingRow(jar, capsule), turn: capsule.turn };
}

/** The best of `places`, which must not be empty. `replies` gives the next capsule's places in the jar that results. */
export function chooseAmong<Place extends Pose>(
  jar: Jar,
  pair: Pair,
  places: readonly Place[],
  next: Pair,
  replies: (jar: Jar) => Pose[],
): Place {
  now.copy(jar);
  listPlaces(now, pair, places);
  return places[bestMove(pair, next, (bench) => listPlaces(bench, next, replies(bench)))] ?? places[0]!;
}
