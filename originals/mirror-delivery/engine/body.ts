/** How Luke moves. The pilot rehearses with these same functions, so what it plans is what happens. */
import { clamp } from '../../shared/engine/index.ts';
import {
  floorUnder,
  ladderColumn,
  middleOf,
  rowOf,
  streetY,
  tileIn,
  tiles,
  tileSize,
  worldWidth,
  type Rows,
} from './world.ts';

export const stances = ['ground', 'air', 'ladder'] as const;

export interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
  stance: (typeof stances)[number];
  /** Up has been let go since it last jumped or climbed, so the top of a ladder is not a springboard. */
  canJump: boolean;
}

export interface Keys {
  left?: boolean;
  right?: boolean;
  up?: boolean;
  down?: boolean;
}

const runSpeed = 4;
const stepsToFullSpeed = 25;
const braking = 1;
const climbSpeed = 2;
const jumpSpeed = 6.8;
const gravity = 0.6;
const candySpeed = 3;
const margin = 6;

/** He scrambles on to a ledge that his feet miss by this much. */
const scramble = 6.5;

/** His top speed with a crate of this weight, or with none at 0. */
export function topSpeed(weight: number, boosted: boolean): number {
  return (weight === 0 ? runSpeed : 6 / (weight + 1)) + (boosted ? candySpeed : 0);
}

export function breaksOnLanding(weight: number, impact: number): boolean {
  return weight > 0 && impact > 13 - weight;
}

/** His speed across in the next step. */
export function nextSpeed(vx: number, direction: number, top: number): number {
  const isBraking = direction === 0 || direction * vx < 0;
  const next = isBraking
    ? vx - clamp(vx, -braking, braking)
    : vx + (direction * Math.max(top, runSpeed)) / stepsToFullSpeed;
  return clamp(next, -top, top);
}

function jump(body: Body): void {
  body.stance = 'air';
  body.vy = -jumpSpeed;
  body.canJump = false;
}

function stand(body: Body, y: number): void {
  body.stance = 'ground';
  body.y = y;
  body.vy = 0;
}

function lineBelow(y: number): number {
  return Math.ceil(y / tileSize) * tileSize;
}

function climb(body: Body, keys: Keys, rows: Rows, column: number): void {
  const direction = (keys.down ? 1 : 0) - (keys.up ? 1 : 0);
  if (direction === 0) return;
  if (!keys.left && !keys.right) body.x += clamp(middleOf(column) - body.x, -1, 1);
  const y = body.y + direction * climbSpeed;
  const line = lineBelow(body.y);
  if (direction < 0) {
    body.canJump = false;
    if (ladderColumn(rows, body.x, y) === -1) stand(body, lineBelow(y));
    else body.y = y;
  } else if (y >= line && (line >= streetY || tileIn(rows, column, rowOf(line)) === tiles.platform)) {
    stand(body, line);
  } else body.y = y;
}

function fall(body: Body, rows: Rows): number {
  const { vy } = body;
  const y = body.y + vy;
  for (let line = lineBelow(body.y - scramble); vy >= 0 && line <= y; line += tileSize) {
    if (floorUnder(rows, body.x, line)) {
      stand(body, line);
      return vy;
    }
  }
  body.y = y;
  // Kept to tenths, so a landing at exactly a crate's limit never breaks it by a rounding error.
  body.vy = Math.round((vy + gravity) * 10) / 10;
  return 0;
}

/** Moves a body by one step. Returns the speed at which it landed, or 0. */
export function moveBody(body: Body, keys: Keys, rows: Rows, top: number): number {
  body.vx = nextSpeed(body.vx, (keys.right ? 1 : 0) - (keys.left ? 1 : 0), top);
  const x = body.x + body.vx;
  body.x = clamp(x, margin, worldWidth - margin);
  if (body.x !== x) body.vx = 0;
  if (!keys.up) body.canJump = true;

  const wantsLadder = keys.up || keys.down || body.stance === 'ladder';
  const entersFromAbove = keys.down && !keys.up && body.stance === 'ground';
  const column = wantsLadder ? ladderColumn(rows, body.x, body.y + (entersFromAbove ? 1 : 0)) : -1;
  if (column !== -1) {
    if (body.stance === 'ladder') climb(body, keys, rows, column);
    else {
      if (entersFromAbove) body.y += climbSpeed;
      body.stance = 'ladder';
      body.vx = body.vy = 0;
    }
    return 0;
  }

  if (keys.up && (body.stance === 'ladder' || (body.stance === 'ground' && body.canJump))) jump(body);
  else if (body.stance === 'ladder' || !floorUnder(rows, body.x, body.y)) body.stance = 'air';
  return body.stance === 'air' ? fall(body, rows) : 0;
}
