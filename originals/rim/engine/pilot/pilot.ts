import { clamp, type Pilot } from '../../../shared/engine/index.ts';
import type { Sight } from '../shooter.ts';
import type { BonusRound, Enemy, RimInput } from '../state.ts';
import { isOnWeb, laneCount, laneOffset, nearestLane } from '../webs/web.ts';
import { deadlyLanes, lanesToNearest, liveLanes, rimThreats } from './danger.ts';

/** Climbers deeper than this are specks that a player would leave for later. */
const noticeDepth = 0.45;

/** What one lane of travel costs, against a worth of about 1 for a target. */
const laneCost = 0.025;

function isNoticed({ mode, depth }: Enemy): boolean {
  return mode !== 'climb' || depth < noticeDepth;
}

/** What it is worth to be in each lane that has anything in it. */
function laneWorths({ state, web, config }: Sight): Map<number, number> {
  const worths = new Map<number, number>();
  const offer = (position: number, worth: number): void => {
    const lane = nearestLane(web, position);
    worths.set(lane, Math.max(worths.get(lane) ?? 0, worth));
  };
  for (const enemy of state.enemies) {
    const { lane, toGo, depth, mode, direction } = enemy;
    if (!isNoticed(enemy)) continue;
    // On a wide web it goes to meet what is on the rim, which might take minutes to come.
    const away = laneOffset(web, state.claw.lane, lane);
    if (mode === 'rim') offer(Math.abs(away) > 3 ? lane - 2 * Math.sign(away) : state.claw.lane, 0.5);
    if (config.kinds[enemy.kind]!.behaviour === 'fuseball') {
      if (toGo !== 0 && depth > 0) offer(lane + toGo - direction / 2, 1.2 - depth);
    } else if (depth > 0) {
      const isDoomed = state.shots.some((shot) => shot.lane === lane && shot.depth < depth);
      if (!isDoomed || enemy.hits > 1) offer(lane + toGo, 1.5 - depth);
    }
  }
  for (const { lane, depth } of state.tokens) if (depth < 0.3) offer(lane, 2.5 - depth);
  return worths;
}

/** Looks both ways along the rim, as far as it is clear, for the best lane to be in. */
function chooseLane(game: Sight, here: number, threats: Enemy[]): number {
  const { state, web } = game;
  const [worths, deadly, live] = [laneWorths(game), deadlyLanes(game), liveLanes(game)];
  const worth = (lane: number): number => (deadly.has(lane) ? -5 : (worths.get(lane) ?? 0));
  let [best, most] = [here, worth(here)];
  // The lane right across the web can wait, unless all that is left is mirrors, which never come nearer.
  const skipped = state.enemies.every(({ mode }) => mode === 'hold') ? 0 : 1;
  const reach = web.closed ? Math.floor((laneCount(web) - skipped) / 2) : laneCount(web);
  const room = deadly.has(here) ? 0.6 : 1.4;
  for (const way of [-1, 1]) {
    for (let distance = 1; distance <= reach && isOnWeb(web, here + way * distance); distance++) {
      const lane = nearestLane(web, here + way * distance);
      if (live.has(lane) || lanesToNearest(game, threats, lane) < room) break;
      const value = worth(lane) - Math.min(distance * laneCost, 0.4) - distance * 1e-4;
      if (value > most) [best, most] = [lane, value];
    }
  }
  return best;
}

function fight(game: Sight): RimInput {
  const { state, web, config } = game;
  const here = nearestLane(web, state.claw.lane);
  const threats = rimThreats(game);
  const gap = lanesToNearest(game, threats, here);
  const target = chooseLane(game, here, threats);
  const isInLane = ({ lane }: { lane: number }): boolean => Math.abs(laneOffset(web, here, lane)) < 0.9;
  const hasTarget =
    state.enemies.some((enemy) => isInLane(enemy) && isNoticed(enemy)) ||
    state.enemyShots.some(isInLane) ||
    state.spikes[here]! > 0.3;
  const closeBy = threats.filter(({ lane }) => Math.abs(laneOffset(web, here, lane)) < 2.5).length;
  return {
    target,
    // With an enemy in the next lane, the shot is saved for the moment it comes within reach.
    fire: gap < 1.5 ? gap < config.hitTolerance.shot : hasTarget,
    zap: state.zaps > 0 && (closeBy >= 2 || threats.length >= 3),
    jump: state.canJump && (gap < 1.1 || state.enemies.some(({ mode }) => mode === 'warn')),
  };
}

/** Makes for the shortest spike that it can reach without crossing one that is already close. */
function dive({ state, web }: Sight): RimInput {
  const here = nearestLane(web, state.claw.lane);
  let [target, least] = [here, state.spikes[here]!];
  for (const way of [-1, 1]) {
    for (let distance = 1; distance <= 4; distance++) {
      const lane = nearestLane(web, here + way * distance);
      const height = state.spikes[lane]!;
      if (height > 0 && state.claw.depth > 0.75 - height) break;
      if (height + 0.01 * distance < least) [target, least] = [lane, height + 0.01 * distance];
    }
  }
  return { target, fire: state.spikes[here]! > 0 };
}

function flyRings({ x, y, rings: [ring] }: BonusRound): RimInput {
  return ring ? { aimX: clamp((ring.x - x) * 4, -1, 1), aimY: clamp((ring.y - y) * 4, -1, 1) } : {};
}

/** A computer player for any config. It keeps no memory, so it can take over a game at any moment. */
export function createPilot(): Pilot<Sight, RimInput> {
  return (game) => {
    const { phase, bonus } = game.state;
    if (phase === 'playing') return fight(game);
    if (phase === 'flydown') return dive(game);
    return phase === 'bonus' && bonus ? flyRings(bonus) : {};
  };
}
