import {
  boolean,
  fail,
  integer,
  list,
  nullable,
  number,
  object,
  oneOf,
  text,
  type Check,
  type Shape,
} from '../../shared/engine/index.ts';
import { messageKeys, type RimConfig } from './config/config.ts';
import { webOf } from './play.ts';
import { enemyModes, phases, pulses, shotSources } from './state.ts';
import type { Body, BonusRound, Claw, Droid, Enemy, Ring, RimState, Shot } from './state.ts';
import { isOnWeb, laneCount, type Web } from './webs/web.ts';

/** Far beyond any real game, and small enough that no step can overflow. */
const limit = 1e9;

const real = number({ min: -limit, max: limit });
const count = integer({ min: 0 });
const seconds = number({ min: 0, max: limit });

function stateCheck(config: RimConfig, lanes: number, closed: boolean): Check<RimState> {
  const kind = oneOf(Object.keys(config.kinds));
  const lane = number(closed ? { min: 0, max: lanes } : { min: -0.5, max: lanes - 0.5 });
  const body: Shape<Body> = { lane, depth: real, laneStep: real, depthStep: real };
  const shots = list(object<Shot>({ ...body, source: oneOf(shotSources), speed: real }));
  return object<RimState>({
    phase: oneOf(phases),
    phaseSeconds: seconds,
    steps: count,
    random: count,
    score: count,
    lives: count,
    level: integer({ min: 1, max: config.levels.length }),
    loops: count,
    startBonus: count,
    claw: object<Claw>({
      ...body,
      toGo: real,
      gliding: boolean,
      move: real,
      heldSeconds: seconds,
      spin: real,
      reloadSeconds: real,
      jumpSeconds: seconds,
    }),
    enemies: list(
      object<Enemy>({
        ...body,
        id: count,
        kind,
        hits: integer({ min: 1 }),
        mode: oneOf(enemyModes),
        toGo: real,
        direction: oneOf([-1, 1]),
        waitSeconds: real,
        rounds: count,
        turnDepth: real,
        rimSeconds: seconds,
      }),
    ),
    waiting: list(kind),
    waitSeconds: real,
    nextId: count,
    shots,
    enemyShots: shots,
    spikes: list(number({ min: 0, max: 1 }), { min: lanes, max: lanes }),
    pulse: oneOf(pulses),
    tokens: list(object(body)),
    killsToToken: count,
    tokensTaken: count,
    laser: boolean,
    canJump: boolean,
    droid: nullable(object<Droid>({ ...body, reloadSeconds: real })),
    warpTokens: count,
    zaps: count,
    zapSeconds: seconds,
    bonus: nullable(
      object<BonusRound>({
        x: real,
        y: real,
        xStep: real,
        yStep: real,
        rings: list(object<Ring>({ x: real, y: real, seconds: real })),
        result: nullable(oneOf(['won', 'lost'])),
      }),
    ),
    message: nullable(object({ key: oneOf(messageKeys), text: text(), value: count, seconds })),
  });
}

function checkGoal(web: Web, { lane, toGo }: Claw | Enemy, field: string): void {
  // A move ends on a centre or an edge, but its parts may add up to a hair more.
  if (!isOnWeb(web, Math.round(2 * (lane + toGo)) / 2))
    fail(`${field}.toGo`, 'a move that ends on the web', toGo);
}

/** The level comes first, because its web decides which lanes there are. */
export function checkState(config: RimConfig, value: unknown, field: string): RimState {
  const claimed = (value as Partial<RimState> | null | undefined)?.level;
  const web = webOf(config, typeof claimed === 'number' && config.levels[claimed - 1] ? claimed : 1);
  const state = stateCheck(config, laneCount(web), web.closed)(value, field);
  if (state.phase === 'bonus' && !(state.bonus && config.bonusRound)) {
    throw new TypeError(`${field}.phase is "bonus", but there is no bonus round`);
  }
  checkGoal(web, state.claw, `${field}.claw`);
  state.enemies.forEach((enemy, index) => checkGoal(web, enemy, `${field}.enemies[${index}]`));
  return state;
}
