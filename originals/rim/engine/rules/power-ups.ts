import { nextRandom } from '../../../shared/engine/index.ts';
import type { Power, PowerUpRules } from '../config/config.ts';
import { bodyAt } from '../motion.ts';
import type { Play } from '../play.ts';
import { nearestLane } from '../webs/web.ts';
import { killAll } from './enemies.ts';
import { announce } from './messages.ts';
import { award } from './score.ts';
import { fullCharge } from './superzapper.ts';

const effects: Record<Power, (play: Play, rules: PowerUpRules) => void> = {
  laser({ state }) {
    state.laser = true;
  },
  jump({ state }) {
    state.canJump = true;
  },
  droid({ state }, rules) {
    state.droid ??= { ...bodyAt(state.claw.lane, -rules.droid.height), reloadSeconds: 0 };
  },
  recharge({ state, config }) {
    state.zaps = fullCharge(config);
  },
  points(play, rules) {
    award(play, rules.points);
  },
  warp({ state }) {
    state.warpTokens++;
  },
  clear(play) {
    killAll(play, 'clear');
    play.state.waiting = [];
    play.state.spikes.fill(0);
  },
};

/** Gives the next power in the order. */
export function takeToken(play: Play): void {
  const { state, config, web } = play;
  const rules = config.powerUps;
  if (!rules) return;
  const due = rules.order[Math.min(state.tokensTaken++, rules.order.length - 1)]!;
  const power = due === 'points' && nextRandom(state) < rules.clearChance ? 'clear' : due;
  play.emit({ type: 'power', power, lane: nearestLane(web, state.claw.lane) });
  // Said first, so that an extra life which the power earns has the last word.
  announce(play, power, power === 'warp' ? state.warpTokens + 1 : rules.points);
  effects[power](play, rules);
}

/** Each level and each death takes the powers away and starts the order again. Warp tokens are kept. */
export function resetPowers({ state, config }: Play): void {
  state.tokens = [];
  state.tokensTaken = 0;
  state.killsToToken = config.powerUps?.firstKill ?? 0;
  state.laser = false;
  state.canJump = false;
  state.droid = null;
}
