import type { Pilot } from '../../shared/engine/engine.ts';
import { choose } from './bot.ts';
import { fits, wayToTurn, type Capsule, type Pose } from './capsule.ts';
import { fallRate } from './rules.ts';
import type { ZapInput } from './state.ts';
import type { Zap } from './zap.ts';

/** Steps between the pilot's presses, when nothing hurries it. */
const leisure = 8;

/** The next turn or slide on the way to `target`, or nothing once the capsule is over it. */
export function towards(capsule: Pose, target: Pose): ZapInput | undefined {
  const way = wayToTurn(capsule.turn, target.turn);
  if (way !== 0) return way > 0 ? { turn: true } : { turnBack: true };
  return capsule.x === target.x ? undefined : { slide: Math.sign(target.x - capsule.x) };
}

/** The bot that proves the boards, playing at a pace that can be followed. */
export function createPilot(): Pilot<Zap, ZapInput> {
  let plan: { capsule: Capsule; target: Pose } | undefined;
  return ({ state }) => {
    const { capsule, jar } = state;
    if (!capsule) return {};
    if (plan?.capsule !== capsule) plan = { capsule, target: choose(jar, capsule, state.next) };
    const move = towards(capsule, plan.target);
    if (!move) return fits(jar, capsule.x, capsule.y + 1, capsule.turn) ? { down: true } : { drop: true };
    const pace = Math.max(1, Math.floor(leisure / Math.max(1, fallRate(state))));
    return state.steps % pace === 0 ? move : {};
  };
}
