import { enterPhase, levelOf, webOf, type Play } from '../play.ts';
import { laneCount, startLane } from '../webs/web.ts';
import { startBonusRound } from './bonus-round.ts';
import { clawAt } from './claw.ts';
import { startFlydown } from './flydown.ts';
import { announce } from './messages.ts';
import { resetPowers } from './power-ups.ts';
import { lineUp } from './release.ts';
import { award } from './score.ts';
import { fullCharge } from './superzapper.ts';

function clearWeb({ state }: Play): void {
  state.enemies = [];
  state.enemyShots = [];
  state.pulse = 'off';
}

/** Puts the claw on the rim of an empty web, for a new level or a new life. */
export function arrive(play: Play, lane: number): void {
  const { state } = play;
  // A key that is still down carries on as a hold, rather than counting as a new tap.
  state.claw = { ...clawAt(lane), move: state.claw.move };
  state.shots = [];
  state.waitSeconds = 0;
  clearWeb(play);
  resetPowers(play);
  enterPhase(play, 'arriving');
}

export function startLevel(play: Play, number: number): void {
  const { state, config } = play;
  play.level = levelOf(config, number);
  play.web = webOf(config, number);
  state.level = number;
  state.bonus = null;
  state.waiting = lineUp(state, play.level);
  state.spikes = Array<number>(laneCount(play.web)).fill(play.level.spikeHeight);
  state.zaps = fullCharge(config);
  arrive(play, startLane(play.web));
  play.emit({ type: 'level-start', level: number });
  announce(play, 'level', number);
}

export function advance(play: Play, levels: number): void {
  const { state, config } = play;
  let next = state.level;
  for (let moved = 0; moved < levels; moved++) {
    if (++next <= config.levels.length) continue;
    next = config.loop.level;
    state.loops++;
  }
  startLevel(play, next);
}

/** A level waits for its last token to arrive, and for the claw to land. */
export function isLevelBeaten({ state, config }: Play): boolean {
  if (state.waiting.length > 0 || state.tokens.length > 0 || state.claw.jumpSeconds > 0) return false;
  return state.enemies.every(({ depth }) => config.levelEnd === 'on-rim' && depth <= 0);
}

/** The claw has left the web behind. */
export function completeLevel(play: Play): void {
  const { state, config } = play;
  const bonus = state.startBonus;
  state.startBonus = 0;
  state.shots = [];
  play.emit({ type: 'level-clear', level: state.level, bonus });
  award(play, bonus);
  const round = config.bonusRound;
  if (round && state.warpTokens >= round.tokens) startBonusRound(play, round);
  else advance(play, 1);
  if (bonus > 0) announce(play, 'startBonus', bonus);
}

export function leaveWeb(play: Play): void {
  clearWeb(play);
  play.state.droid = null;
  if (play.config.flydown) startFlydown(play);
  else completeLevel(play);
}
