import { clamp, finite } from '../../shared/engine/index.ts';
import { choose } from './bot.ts';
import { fits, neckColumn, place, rotate, shift, type Capsule } from './capsule.ts';
import { writeCode } from './code.ts';
import { dateOfSeed } from './daily.ts';
import { dailyLevel, dealBoard, dealCapsule, type Deal } from './dealer.ts';
import { noteMove, startFall, stepFall, type FallRules } from './falling.ts';
import { countGerms, findMatches, germ, removeCell, settleOneRow } from './jar.ts';
import { rinsedCells, rinsesLeft } from './rinse.ts';
import { rowsPerSecond, speeds, type Speed } from './speed.ts';
import type { ZapEvent, ZapInput, ZapState } from './state.ts';

type Emit = (event: ZapEvent) => void;

export const stepSeconds = 1 / 60;
export const popSteps = 26;

const settleSteps = 6;
const repeatAfterSteps = 14;
const repeatEverySteps = 5;
const germPoints = 100;
export const fallRules: FallRules = { stepSeconds, heldRowsPerSecond: 12, lockSteps: 30, maxRestarts: 15 };

export function fallRate({ speed, level, capsules }: ZapState): number {
  return rowsPerSecond(speed, level, capsules);
}

export function startState(deal: Deal, speed: Speed): ZapState {
  const board = dealBoard(deal);
  const capsule = { x: neckColumn(board.jar), y: 0, turn: 0, colours: dealCapsule(board) };
  const next = dealCapsule(board);
  return {
    phase: 'falling',
    result: null,
    level: deal.level,
    daily: deal.level === dailyLevel ? dateOfSeed(deal.seed) : null,
    board: writeCode(deal),
    speed,
    score: 0,
    germsLeft: countGerms(board.jar),
    jar: board.jar,
    capsule,
    next,
    capsules: 0,
    hint: null,
    chain: 0,
    popping: [],
    wait: 0,
    fall: startFall(),
    sliding: 0,
    steps: 0,
    random: board.random,
  };
}

function end(state: ZapState, result: 'cleared' | 'full', emit: Emit): void {
  state.phase = 'over';
  state.result = result;
  emit({ type: result === 'cleared' ? 'win' : 'full', level: state.level, score: state.score });
}

function rinse(state: ZapState, emit: Emit): void {
  state.rinses = (state.rinses ?? 0) + 1;
  state.popping = rinsedCells(state.jar);
  state.phase = 'popping';
  state.wait = popSteps;
  emit({ type: 'rinse', left: rinsesLeft(state) });
}

function bringNext(state: ZapState, emit: Emit): void {
  const x = neckColumn(state.jar);
  state.chain = 0;
  if (!fits(state.jar, x, 0, 0)) return rinsesLeft(state) > 0 ? rinse(state, emit) : end(state, 'full', emit);
  state.phase = 'falling';
  state.capsule = { x, y: 0, turn: 0, colours: state.next };
  state.next = dealCapsule(state);
  state.fall = startFall();
}

/** Starts the next step of a cascade, if anything matches. */
function pop(state: ZapState, emit: Emit): boolean {
  if (findMatches(state.jar, state.popping) === 0) return false;
  const germs = state.popping.filter((index) => state.jar.cells[index]! & germ).length;
  let points = germs * germPoints;
  for (let earlier = 0; earlier < state.chain; earlier++) points *= 2;
  const chain = ++state.chain;
  state.score += points;
  state.germsLeft -= germs;
  state.phase = 'popping';
  state.wait = popSteps;
  emit({ type: 'pop', chain, germs, points });
  if (chain > 1) emit({ type: 'cascade', chain });
  return true;
}

function stick(state: ZapState, { colours, x, y, turn }: Capsule, emit: Emit): void {
  place(state.jar, colours, x, y, turn);
  state.capsule = state.hint = null;
  state.capsules++;
  emit({ type: 'stick' });
  if (pop(state, emit)) return;
  state.phase = 'settling';
  state.wait = settleSteps;
}

/** The cell that left or right asks for in this step: one at the press, then a pause, then a steady repeat. */
function heldSlide(state: ZapState, { left, right }: ZapInput): number {
  const way = (right ? 1 : 0) - (left ? 1 : 0);
  state.sliding = way === Math.sign(state.sliding) ? state.sliding + way : way;
  const overdue = Math.abs(state.sliding) - 1 - repeatAfterSteps;
  return state.sliding === way || (overdue >= 0 && overdue % repeatEverySteps === 0) ? way : 0;
}

function steer(state: ZapState, capsule: Capsule, way: number, cells: number, emit: Emit): void {
  if (way !== 0 && rotate(state.jar, capsule, way)) {
    noteMove(state.fall, fallRules);
    emit({ type: 'turn' });
  }
  for (let left = Math.abs(cells); left >= 1 && shift(state.jar, capsule, Math.sign(cells), 0); left--) {
    noteMove(state.fall, fallRules);
    emit({ type: 'slide' });
  }
}

function fall(state: ZapState, capsule: Capsule, { drop, down }: ZapInput, emit: Emit): void {
  const piece = {
    canFall: () => fits(state.jar, capsule.x, capsule.y + 1, capsule.turn),
    fallOneRow: () => capsule.y++,
  };
  if (drop) {
    if (piece.canFall()) emit({ type: 'land' });
    while (piece.canFall()) piece.fallOneRow();
    return stick(state, capsule, emit);
  }
  const result = stepFall(state.fall, piece, fallRules, fallRate(state), Boolean(down));
  if (result === 'landed') emit({ type: 'land' });
  if (result === 'stuck') stick(state, capsule, emit);
}

function cascade(state: ZapState, emit: Emit): void {
  if (--state.wait > 0) return;
  state.wait = settleSteps;
  if (state.phase === 'popping') {
    for (const index of state.popping.splice(0)) removeCell(state.jar, index);
    if (state.germsLeft === 0) end(state, 'cleared', emit);
    else state.phase = 'settling';
  } else if (!settleOneRow(state.jar) && !pop(state, emit)) {
    bringNext(state, emit);
  }
}

export function changeSpeed(state: ZapState, { speed }: ZapInput): void {
  if (speed && speeds.includes(speed) && state.phase !== 'over') state.speed = speed;
}

export function step(state: ZapState, input: ZapInput, emit: Emit): void {
  const { capsule, jar } = state;
  const cells = heldSlide(state, input) + clamp(finite(input.slide), -jar.width, jar.width);
  state.steps++;
  changeSpeed(state, input);
  if (state.phase !== 'falling' || !capsule) return cascade(state, emit);

  steer(state, capsule, (input.turn ? 1 : 0) - (input.turnBack ? 1 : 0), cells, emit);
  if (input.hint) {
    state.hint = choose(jar, capsule, state.next);
    emit({ type: 'hint' });
  }
  fall(state, capsule, input, emit);
}
