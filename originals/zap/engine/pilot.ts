import * as check from '../../shared/engine/index.ts';
import type { Pilot } from '../../shared/engine/index.ts';
import { choose } from './bot.ts';
import { fits, wayToTurn, type Capsule, type Pose } from './capsule.ts';
import { createPacedPilot, type Pace } from './paced-pilot.ts';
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
function createProvingPilot(): Pilot<Zap, ZapInput> {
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

export type PilotOptions = Partial<Pace>;

/** A computer player. With `reaction` or `pressesPerSecond` it plays at that pace, and plans for it. */
export function createPilot(options: PilotOptions = {}): Pilot<Zap, ZapInput> {
  const pace = check.object<PilotOptions>({
    reaction: check.optional(check.number({ min: 0, max: 10 })),
    // Any quicker, and two slides would run together into one held key.
    pressesPerSecond: check.optional(check.number({ min: 0.1, max: 30 })),
  })(options, 'options');
  if (Object.keys(pace).length === 0) return createProvingPilot();
  return createPacedPilot({ reaction: 0, pressesPerSecond: 10, ...pace });
}
