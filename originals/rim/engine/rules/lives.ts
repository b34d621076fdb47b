import { standStill } from '../motion.ts';
import { enterPhase, type Play } from '../play.ts';
import type { DeathCause } from '../state.ts';
import { nearestLane } from '../webs/web.ts';
import { arrive } from './levels.ts';
import { announce } from './messages.ts';
import { fullCharge } from './superzapper.ts';

/** Everything stays where it was, so that the player can see what happened. */
export function loseLife(play: Play, cause: DeathCause): void {
  const { state } = play;
  const { claw, enemies, enemyShots, tokens, droid } = state;
  state.lives = Math.max(0, state.lives - 1);
  state.shots = [];
  for (const body of [claw, ...enemies, ...enemyShots, ...tokens, ...(droid ? [droid] : [])])
    standStill(body);
  enterPhase(play, 'dying');
  play.emit({ type: 'player-died', cause, lives: state.lives, lane: claw.lane, depth: claw.depth });
}

/** The survivors go back to the front of the queue, and the spikes stay as they are. */
export function nextLife(play: Play): void {
  const { state, config, web } = play;
  if (state.lives === 0) {
    enterPhase(play, 'over');
    announce(play, 'gameOver', state.score);
    play.emit({ type: 'game-over', score: state.score });
    return;
  }
  state.waiting.unshift(...state.enemies.map(({ kind }) => kind));
  if (config.superzapper?.refillOnDeath) state.zaps = fullCharge(config);
  arrive(play, nearestLane(web, state.claw.lane));
}
