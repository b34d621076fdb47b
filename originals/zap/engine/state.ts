import * as check from '../../shared/engine/index.ts';
import { fits, type Capsule, type Pair, type Pose } from './capsule.ts';
import { levelCount } from './dealer.ts';
import type { Fall } from './falling.ts';
import {
  colours,
  countGerms,
  germ,
  joinedDown,
  joinedLeft,
  joinedRight,
  joinedUp,
  partnerOf,
  type Jar,
} from './jar.ts';
import { speeds, type Speed } from './speed.ts';

const phases = ['falling', 'popping', 'settling', 'over'] as const;
const results = ['cleared', 'full'] as const;

export interface ZapState {
  phase: (typeof phases)[number];
  /** How the try ended, once the phase is `'over'`. */
  result: (typeof results)[number] | null;
  /** From 1 to 30, or 0 for a daily. */
  level: number;
  /** The date of a daily. */
  daily: string | null;
  /** The share code of this board. */
  board: string;
  speed: Speed;
  score: number;
  germsLeft: number;
  jar: Jar<number[]>;
  /** The capsule in play, while the phase is `'falling'`. */
  capsule: Capsule | null;
  next: Pair;
  /** How many capsules have stuck. */
  capsules: number;
  /** How many times the jar has been rinsed, once it has been. */
  rinses?: number;
  /** Where the bot would land this capsule, once asked. */
  hint: Pose | null;
  /** The step of the cascade under way: 1 for the first pop, 0 when there is none. */
  chain: number;
  /** The cells that are vanishing. */
  popping: number[];
  /** Steps until a pop ends, or loose pieces fall another row. */
  wait: number;
  fall: Fall;
  /** Steps for which left (below zero) or right has been held. */
  sliding: number;
  steps: number;
  random: number;
}

export interface ZapInput {
  /** Slides one cell, and repeats when held. */
  left?: boolean;
  right?: boolean;
  /** The held drop. */
  down?: boolean;
  /** Turns clockwise. */
  turn?: boolean;
  turnBack?: boolean;
  /** Drops and sticks at once. */
  drop?: boolean;
  /** Slides by this many cells, as a drag does. Negative is left. */
  slide?: number;
  /** Asks the bot, whose answer appears in `state.hint`. */
  hint?: boolean;
  /** Changes the speed, from this step on. */
  speed?: Speed;
}

export type ZapEvent =
  | { type: 'slide' | 'turn' | 'land' | 'stick' | 'hint' }
  /** A `pop` that is not the first of its capsule is followed by a `cascade`. */
  | { type: 'pop'; chain: number; germs: number; points: number }
  | { type: 'cascade'; chain: number }
  | { type: 'rinse'; left: number }
  | { type: 'win' | 'full'; level: number; score: number };

const count = /* @__PURE__ */ check.integer({ min: 0 });
const kinds = [0, germ, joinedUp, joinedRight, joinedDown, joinedLeft];

function checkFields(value: unknown, field: string): ZapState {
  const cellValues = [0, ...kinds.flatMap((kind) => colours.map((colour) => kind | colour))];
  const pair = check.list(check.oneOf(colours), { min: 2, max: 2 }) as check.Check<Pair>;
  const pose = { x: count, y: count, turn: check.integer({ min: 0, max: 3 }) };
  return check.object<ZapState>({
    phase: check.oneOf(phases),
    result: check.nullable(check.oneOf(results)),
    level: check.integer({ min: 0, max: levelCount }),
    daily: check.nullable(check.text()),
    board: check.text(),
    speed: check.oneOf(speeds),
    score: check.number({ min: 0 }),
    germsLeft: count,
    jar: check.object<Jar<number[]>>({
      width: check.oneOf([8, 10]),
      height: check.integer({ min: 16, max: 20 }),
      cells: check.list(check.oneOf(cellValues)),
    }),
    capsule: check.nullable(check.object<Capsule>({ ...pose, colours: pair })),
    next: pair,
    capsules: count,
    rinses: check.optional(count),
    hint: check.nullable(check.object<Pose>(pose)),
    chain: count,
    popping: check.list(count),
    wait: count,
    fall: check.object<Fall>({
      progress: check.number({ min: 0, max: 1 }),
      restingSteps: count,
      restarts: count,
      wasHeld: check.boolean,
    }),
    sliding: check.integer(),
    steps: count,
    random: count,
  })(value, field);
}

export function checkState(value: unknown, field: string): ZapState {
  const state = checkFields(value, field);
  const { jar, capsule, popping, germsLeft } = state;
  const size = jar.width * jar.height;
  if (jar.cells.length !== size) check.fail(`${field}.jar.cells`, `a list of ${size}`, jar.cells);
  jar.cells.forEach((cell, index) => {
    const partner = partnerOf(jar, index);
    if (cell >= joinedUp && (partner < 0 || partnerOf(jar, partner) !== index)) {
      check.fail(`${field}.jar.cells[${index}]`, 'a loose half or one with a partner', cell);
    }
  });
  if (state.phase === 'falling' && !(capsule && fits(jar, capsule.x, capsule.y, capsule.turn))) {
    check.fail(`${field}.capsule`, 'a capsule in an empty part of the jar', capsule);
  }
  if (popping.some((index) => !jar.cells[index])) check.fail(`${field}.popping`, 'filled cells', popping);
  const germs = countGerms(jar) - popping.filter((index) => jar.cells[index]! & germ).length;
  if (germsLeft !== germs) check.fail(`${field}.germsLeft`, `${germs}, as in the jar`, germsLeft);
  return state;
}
