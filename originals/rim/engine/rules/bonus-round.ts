import { clamp, magnitude } from '../../../shared/engine/math.ts';
import { nextRandom } from '../../../shared/engine/random.ts';
import type { BonusRoundRules } from '../config/config.ts';
import { countDown, enterPhase, stepSeconds, type Play } from '../play.ts';
import type { BonusRound, RimInput, Ring } from '../state.ts';
import { amount } from './claw.ts';
import { announce } from './messages.ts';
import { award } from './score.ts';

/** How far one lane of spin steers. */
const spinReach = 0.08;

export function startBonusRound(play: Play, rules: BonusRoundRules): void {
  const { state, config } = play;
  const limit = 1 - rules.radius;
  const wander = (from: number): number => {
    const luck = 2 * nextRandom(state) - 1;
    const step = (luck < 0 ? luck - 0.5 : luck + 0.5) * (rules.spread / 1.5);
    return clamp(Math.abs(from + step) > limit ? from - step : from + step, -limit, limit);
  };
  const rings: Ring[] = [];
  for (let index = 0; index < rules.rings; index++) {
    const last = rings.at(-1);
    const seconds = config.timings.arrival + (index + 1) * rules.ringSeconds;
    rings.push({ x: last ? wander(last.x) : 0, y: last ? wander(last.y) : 0, seconds });
  }
  state.warpTokens -= rules.tokens;
  state.bonus = { x: 0, y: 0, xStep: 0, yStep: 0, rings, result: null };
  enterPhase(play, 'bonus');
  play.emit({ type: 'bonus-start' });
  announce(play, 'bonusRound');
}

function steer(round: BonusRound, rules: BonusRoundRules, input: RimInput): void {
  const push = (axis: number): number => clamp(axis, -1, 1) * rules.steerSpeed * stepSeconds;
  const x = clamp(
    round.x + push(amount(input.aimX) || amount(input.move)) + amount(input.spin) * spinReach,
    -1,
    1,
  );
  const y = clamp(round.y + push(amount(input.aimY)), -1, 1);
  [round.xStep, round.yStep] = [x - round.x, y - round.y];
  [round.x, round.y] = [x, y];
}

function finish(play: Play, round: BonusRound, rules: BonusRoundRules, won: boolean): void {
  round.result = won ? 'won' : 'lost';
  round.rings = [];
  play.state.phaseSeconds = 0;
  play.emit({ type: 'bonus-end', won });
  if (won) award(play, rules.points);
  announce(play, won ? 'bonusWon' : 'bonusLost', rules.points);
}

/** Flies one step. One missed ring ends the round. Once its result has been shown, returns the levels to advance. */
export function flyBonusRound(play: Play, input: RimInput): number | undefined {
  const { state, config } = play;
  const [round, rules] = [state.bonus!, config.bonusRound!];
  steer(round, rules, input);
  if (round.result) {
    if (state.phaseSeconds < config.timings.message) return undefined;
    return round.result === 'won' ? rules.levels : 1;
  }
  for (const ring of round.rings) ring.seconds = countDown(ring.seconds);
  const [ring] = round.rings;
  if (ring && ring.seconds > 0) return undefined;

  const hit = !ring || magnitude(ring.x - round.x, ring.y - round.y) <= rules.radius;
  round.rings.shift();
  play.emit({ type: 'ring', hit, left: round.rings.length });
  if (hit) award(play, rules.ringPoints);
  if (!hit || round.rings.length === 0) finish(play, round, rules, hit);
  return undefined;
}
