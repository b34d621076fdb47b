import { countDown, enterPhase, stepSeconds, type Play } from './play.ts';
import { flyBonusRound } from './rules/bonus-round.ts';
import { fireClaw, jumpClaw, steerClaw } from './rules/claw.ts';
import { runDroid } from './rules/droid.ts';
import { moveEnemies } from './rules/enemies.ts';
import { flyDown } from './rules/flydown.ts';
import { findHazard } from './rules/hazards.ts';
import { advance, completeLevel, isLevelBeaten, leaveWeb } from './rules/levels.ts';
import { loseLife, nextLife } from './rules/lives.ts';
import { ageMessage } from './rules/messages.ts';
import { takeToken } from './rules/power-ups.ts';
import { beatPulse } from './rules/pulse.ts';
import { releaseEnemies } from './rules/release.ts';
import { moveShots } from './rules/shots.ts';
import { superzap } from './rules/superzapper.ts';
import { moveTokens } from './rules/tokens.ts';
import type { RimInput, RimState } from './state.ts';

function controlClaw(play: Play, input: RimInput): void {
  steerClaw(play, input);
  jumpClaw(play, Boolean(input.jump));
  fireClaw(play, Boolean(input.fire));
}

const phaseSteps: Record<RimState['phase'], (play: Play, input: RimInput) => void> = {
  arriving(play, input) {
    controlClaw(play, input);
    moveShots(play);
    if (play.state.phaseSeconds >= play.config.timings.arrival) enterPhase(play, 'playing');
  },
  playing(play, input) {
    controlClaw(play, input);
    if (input.zap) superzap(play);
    beatPulse(play);
    moveEnemies(play);
    releaseEnemies(play);
    runDroid(play);
    // Shots land before enemies do, so a tie goes to the player.
    moveShots(play);
    for (let caught = moveTokens(play); caught > 0; caught--) takeToken(play);
    const hazard = findHazard(play);
    if (hazard) loseLife(play, hazard);
    else if (isLevelBeaten(play)) leaveWeb(play);
  },
  dying(play) {
    if (play.state.phaseSeconds >= play.config.timings.death) nextLife(play);
  },
  flydown(play, input) {
    const end = flyDown(play, input);
    if (end === 'spiked') loseLife(play, 'spike');
    else if (end) completeLevel(play);
  },
  bonus(play, input) {
    const levels = flyBonusRound(play, input);
    if (levels) advance(play, levels);
  },
  over() {},
};

export function step(play: Play, input: RimInput): void {
  const { state } = play;
  state.steps++;
  state.phaseSeconds += stepSeconds;
  state.zapSeconds = countDown(state.zapSeconds);
  ageMessage(play);
  phaseSteps[state.phase](play, input);
}
