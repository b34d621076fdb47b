/** Finds every way from one foothold to another by trying it with the game's own physics. */
import { clamp } from '../../../shared/engine/index.ts';
import { moveBody, nextSpeed, type Body, type Keys } from '../body.ts';
import {
  columnCount,
  floorUnder,
  isFloor,
  ladderColumn,
  middleOf,
  standsAt,
  tileIn,
  tiles,
  tileSize,
  worldWidth,
  type Rows,
} from '../world.ts';
import {
  bodyAt,
  columnOfHold,
  copyBody,
  floorHold,
  holdOf,
  isLadderHold,
  ladderHold,
  ladderHoldAt,
  nowhere,
  rowOfHold,
} from './footholds.ts';

export interface Flight {
  /** A hop jumps at once, a leap runs to the edge first, and a drop runs off it. */
  kind: 'hop' | 'leap' | 'drop';
  direction: number;
  /** Where it was tried from, at rest. */
  startX: number;
  /** What he steers for in the air. */
  aimX: number;
}

export interface Move {
  to: number;
  steps: number;
  /** The speed of its landing. */
  impact: number;
  /** Absent for a walk or a climb to the next tile. */
  flight?: Flight;
  /** It passes through the delivery zone in the air. */
  delivers?: boolean;
  /** It passes a dispenser in the air. */
  buys?: boolean;
  /** Stepping stones on the way: ledges too short for a run-up, which he crosses without slowing down. */
  stones?: number;
}

export const longestFlight = 200;

const longestRunUp = 4;
const mostStones = 4;

/** Below this speed, a standing start on a stepping stone does as well as running across it. */
const worthKeeping = 2.4;

/** How far behind a tile's middle a run-up starts. At a platform's end, his heels hang over it. */
const runUp = { usual: 6, atEnd: 11 };

const climbStepsPerTile = 8;

/** Until he falls this fast he is level with the ledge he left, and steering back would put him on it again. */
const clearOfLedge = 3;

/** The key to hold so as to come to rest at `x`. */
export function steer({ x: from, vx }: Body, x: number): Keys {
  const gap = x - from;
  const speed = Math.max(0, gap > 0 ? vx : -vx);
  const isFar = Math.abs(gap) > (speed * (speed + 1)) / 2 + 0.5;
  return { left: isFar && gap < 0, right: isFar && gap > 0, up: false };
}

/** The keys for one step of a flight. He catches the ladder foothold `to`, if that is where it ends. */
export function flightKeys(rows: Rows, body: Body, flight: Flight, to: number, speed: number): Keys {
  const { kind, direction, aimX } = flight;
  if (body.stance === 'air' || kind === 'hop') {
    const isTurningBack = kind === 'drop' && (aimX - body.x) * direction < 0;
    const keys = steer(body, isTurningBack && body.vy < clearOfLedge ? body.x : aimX);
    keys.up =
      body.stance === 'air' ? to !== nowhere && ladderHoldAt(rows, body.x, body.y) === to : body.canJump;
    return keys;
  }
  const x = body.x + nextSpeed(body.vx, direction, speed);
  const isLeaving =
    body.stance === 'ladder' ? ladderColumn(rows, x, body.y) === -1 : !floorUnder(rows, x, body.y);
  return { left: direction < 0, right: direction > 0, up: kind === 'leap' && isLeaving };
}

/** Whether he comes to rest before the platform ends. */
export function canStop(rows: Rows, { x, y, vx, stance }: Body): boolean {
  for (let speed = vx; speed !== 0; x += speed) speed = nextSpeed(speed, 0, Infinity);
  return stance === 'ladder' || floorUnder(rows, x, y);
}

function isOnStone(rows: Rows, { x, y, vx }: Body): boolean {
  const reach = 2 * tileSize;
  return Math.abs(vx) > worthKeeping && !floorUnder(rows, x - reach, y) && !floorUnder(rows, x + reach, y);
}

/** Tries a flight and reports each way it can end. Returns whether he got as far as he aimed. */
function explore(
  rows: Rows,
  from: number,
  flight: Flight,
  speed: number,
  report: (move: Move) => void,
): boolean {
  const body = bodyAt(from);
  body.x = flight.startX;
  let [hasLeft, delivers, buys] = [false, false, false];
  let [impact, stones] = [0, 0];
  let lastLadder = nowhere;
  for (let steps = 1; steps < longestFlight; steps++) {
    impact = Math.max(impact, moveBody(body, flightKeys(rows, body, flight, nowhere, speed), rows, speed));
    if (body.stance !== 'air') {
      if (!hasLeft && flight.kind === 'hop') return false;
      if (!hasLeft) continue;
      if (delivers || canStop(rows, body))
        report({ to: holdOf(rows, body), steps, impact, flight, delivers, buys, stones });
      if ((flight.aimX - body.x) * flight.direction < tileSize / 2) return true;
      if (flight.kind !== 'leap' || delivers || !isOnStone(rows, body) || ++stones > mostStones) return false;
      hasLeft = false;
      continue;
    }
    hasLeft = true;
    delivers ||= standsAt(rows, body, tiles.zone);
    buys ||= standsAt(rows, body, tiles.dispenser);
    const to = ladderHoldAt(rows, body.x, body.y);
    if (to !== nowhere && to !== lastLadder) {
      const catching = copyBody(body);
      moveBody(catching, flightKeys(rows, body, flight, to, speed), rows, speed);
      if (holdOf(rows, catching) === to)
        report({ to, steps: steps + 1, impact, flight, delivers, buys, stones });
    }
    lastLadder = to;
  }
  return false;
}

function neighbours(rows: Rows, from: number, speed: number): Move[] {
  const [column, row] = [columnOfHold(from), rowOfHold(from)];
  const isLadder = (dx: number, dy: number): boolean => tileIn(rows, column + dx, row + dy) === tiles.ladder;
  const moves: Move[] = [];
  const add = (to: number, steps: number): void => void moves.push({ to, steps, impact: 0 });
  if (isLadderHold(from)) {
    for (const side of [-1, 1]) {
      if (isLadder(side, 0)) add(ladderHold(column + side, row), tileSize / speed);
      if (isLadder(0, side)) add(ladderHold(column, row + side), climbStepsPerTile);
    }
    if (isFloor(rows, column, row)) add(floorHold(column, row), climbStepsPerTile / 2);
    if (isFloor(rows, column, row + 1)) add(floorHold(column, row + 1), climbStepsPerTile / 2);
  } else {
    for (const side of [-1, 1]) {
      if (isFloor(rows, column + side, row)) add(floorHold(column + side, row), tileSize / speed);
    }
    if (isLadder(0, -1)) add(ladderHold(column, row - 1), climbStepsPerTile);
    if (isLadder(0, 0)) add(ladderHold(column, row), climbStepsPerTile);
  }
  return moves;
}

/** Whether a jump from here could reach anything that walking does not. */
function hasSomethingAbove(rows: Rows, column: number, row: number): boolean {
  const wanted = /[=HDC]/;
  return rows
    .slice(Math.max(0, row - 5), row)
    .some((line) => wanted.test(line.slice(Math.max(0, column - 4), column + 5)));
}

/** Every move from a foothold at a top speed: the quickest for each end and force of landing. */
export function findMoves(rows: Rows, from: number, speed: number): Move[] {
  const [column, row] = [columnOfHold(from), rowOfHold(from)];
  const onLadder = isLadderHold(from);
  const best = new Map<number, Move>();
  const report = (move: Move): void => {
    if (move.to === from && !move.delivers && !move.buys) return;
    const force = Math.round(Math.max(move.impact, 8) * 10) - 80;
    const key = (move.to * 256 + force) * 4 + (move.delivers ? 2 : 0) + (move.buys ? 1 : 0);
    if (move.steps < (best.get(key)?.steps ?? Infinity)) best.set(key, move);
  };
  const fan = (kind: Flight['kind'], direction: number, startX: number, firstAim: number): void => {
    for (let aim = firstAim; aim >= -2 && aim < columnCount + 2; aim += direction) {
      if (!explore(rows, from, { kind, direction, startX, aimX: middleOf(aim) }, speed, report)) return;
    }
  };
  const continues = (dx: number): boolean =>
    onLadder ? tileIn(rows, column + dx, row) === tiles.ladder : isFloor(rows, column + dx, row);

  const x = middleOf(column);
  for (const direction of [-1, 1]) {
    if (!onLadder && hasSomethingAbove(rows, column, row)) fan('hop', direction, x, column);
    let toEdge = 0;
    while (toEdge <= longestRunUp && continues(direction * (toEdge + 1))) toEdge++;
    const beyond = column + direction * (toEdge + 1);
    if (toEdge > longestRunUp || beyond < 0 || beyond >= columnCount) continue;
    // Two run-ups are enough: the shortest and the longest that the platform allows.
    if (toEdge > 0 && toEdge < longestRunUp && continues(-direction)) continue;
    const back = onLadder || continues(-direction) ? runUp.usual : runUp.atEnd;
    const startX = clamp(x - direction * back, tileSize / 2, worldWidth - tileSize / 2);
    fan('leap', direction, startX, beyond);
    fan('drop', direction, startX, toEdge === 0 ? beyond - 3 * direction : beyond);
  }
  return [...neighbours(rows, from, speed), ...best.values()];
}
