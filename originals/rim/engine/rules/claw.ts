import { clamp, finite } from '../../../shared/engine/index.ts';
import { bodyAt, moveToDepth, slide } from '../motion.ts';
import { countDown, stepSeconds, type Play } from '../play.ts';
import type { Claw, RimInput } from '../state.ts';
import { isOnWeb, laneCount, laneOffset, nearestLane } from '../webs/web.ts';

export function clawAt(lane: number): Claw {
  return {
    ...bodyAt(lane, 0),
    toGo: 0,
    gliding: false,
    move: 0,
    heldSeconds: 0,
    spin: 0,
    reloadSeconds: 0,
    jumpSeconds: 0,
  };
}

/** Moves the claw's goal by whole lanes, as far as the web allows. */
function pushGoal({ state: { claw }, web }: Play, lanes: number): void {
  const goal = Math.round(claw.lane + claw.toGo) + lanes;
  claw.toGo = (isOnWeb(web, goal) ? goal : nearestLane(web, goal)) - claw.lane;
}

/** Follows the keys, and returns the speed that they ask for. */
function followKeys(play: Play, move: number, reportedTap: number): number {
  const { claw } = play.state;
  const { tapSpeed, queuedTaps, holdSeconds, acceleration, topSpeed } = play.config.claw;
  const tap = reportedTap || (move === claw.move ? 0 : move);
  claw.move = move;
  claw.heldSeconds = tap !== 0 || move === 0 ? 0 : claw.heldSeconds + stepSeconds;
  if (tap !== 0) {
    // A key takes over from a glide where the claw is, not where it was going.
    if (claw.gliding) claw.toGo = Math.round(claw.lane) - claw.lane;
    claw.gliding = false;
    if (claw.toGo * tap <= queuedTaps - 1 + 1e-9) pushGoal(play, tap);
    return tapSpeed;
  }
  if (move === 0 || claw.heldSeconds < holdSeconds) return tapSpeed;
  const speed = Math.min(tapSpeed + acceleration * (claw.heldSeconds - holdSeconds), topSpeed);
  const shortfall = speed * stepSeconds - claw.toGo * move;
  if (shortfall > 0) pushGoal(play, move * Math.ceil(shortfall));
  return speed;
}

function followSpinner(play: Play, spin: number): void {
  const { claw } = play.state;
  const most = laneCount(play.web);
  claw.spin += clamp(spin, -most, most);
  const lanes = Math.trunc(claw.spin);
  if (lanes === 0) return;
  claw.spin -= lanes;
  claw.gliding = true;
  // A wild spin must not leave the claw circling long after the hand has stopped.
  pushGoal(play, Math.trunc(clamp(lanes, -most - claw.toGo, most - claw.toGo)));
}

export function steerClaw(play: Play, input: RimInput): void {
  const { state, web, config } = play;
  const { claw } = state;
  const [move, spin] = [Math.sign(finite(input.move)) || 0, finite(input.spin)];
  const keySpeed = followKeys(play, move, Math.sign(finite(input.tap)));
  if (spin !== 0) {
    followSpinner(play, spin);
  } else if (move === 0 && Number.isFinite(input.target)) {
    claw.toGo = laneOffset(web, claw.lane, nearestLane(web, finite(input.target)));
    claw.gliding = true;
  }

  const before = nearestLane(web, claw.lane);
  if (slide(web, claw, claw.gliding ? config.claw.glideSpeed : keySpeed)) claw.gliding = false;
  const lane = nearestLane(web, claw.lane);
  if (lane !== before) play.emit({ type: 'move', lane });
}

export function jumpClaw({ state, config, web, emit }: Play, pressed: boolean): void {
  const { claw } = state;
  const jump = config.powerUps?.jump;
  claw.depthStep = 0;
  if (!jump) return;
  if (pressed && state.canJump && claw.jumpSeconds === 0) {
    claw.jumpSeconds = jump.seconds;
    emit({ type: 'jump', lane: nearestLane(web, claw.lane) });
  }
  if (claw.jumpSeconds === 0) return;
  claw.jumpSeconds = countDown(claw.jumpSeconds);
  const left = claw.jumpSeconds / jump.seconds;
  moveToDepth(claw, 0 - 4 * jump.height * left * (1 - left));
}

export function fireClaw({ state, config, web, emit }: Play, held: boolean): void {
  const { claw } = state;
  claw.reloadSeconds = countDown(claw.reloadSeconds);
  if (!held || claw.reloadSeconds > 0) return;
  let inFlight = 0;
  for (const shot of state.shots) if (shot.source !== 'droid') inFlight++;
  if (inFlight >= config.claw.maxShots) return;

  const laser = state.laser ? config.powerUps?.laser : undefined;
  const source = laser ? 'laser' : 'claw';
  const lane = nearestLane(web, claw.lane);
  // A claw that is flying down would otherwise overtake its own shots.
  const carried = state.phase === 'flydown' ? claw.depthStep / stepSeconds : 0;
  const speed = config.claw.shotSpeed * (laser?.speed ?? 1) + carried;
  state.shots.push({ ...bodyAt(lane, claw.depth), source, speed });
  claw.reloadSeconds = config.claw.fireSeconds;
  emit({ type: 'fire', lane, source });
}
