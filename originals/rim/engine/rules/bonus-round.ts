import { clamp, finite, magnitude, nextRandom } from '../../../shared/engine/index.ts';
import { eitherWay } from '../behaviours/behaviour.ts';
import type { BonusRoundRules } from '../config/config.ts';
import { countDown, enterPhase, stepSeconds, type Play } from '../play.ts';
import type { BonusRound, RimInput } from '../state.ts';
import { announce } from './messages.ts';
import { award } from './score.ts';

/** How far one lane of spin steers. */
const spinReach = 0.08;

/** The course along one axis: from the middle, it sweeps one way until it meets a wall, and then back. */
function layCourse(play: Play, { rings, radius, spread }: BonusRoundRules): number[] {
  const limit = 1 - radius;
  const course = [0];
  let way = eitherWay(play);
  while (course.length < rings) {
    const [last, step] = [course.at(-1)!, spread * (0.2 + 0.8 * nextRandom(play.state))];
    if (last * way >= limit) way = -way;
    course.push(clamp(last + way * step, -limit, limit));
  }
  return course;
}

export function startBonusRound(play: Play, rules: BonusRoundRules): void {
  const { state, config } = play;
  const [across, down] = [layCourse(play, rules), layCourse(play, rules)];
  const rings = across.map((x, index) => ({
    x,
    y: down[index]!,
    seconds: config.timings.arrival + (index + 1) * rules.ringSeconds,
  }));
  state.warpTokens -= rules.tokens;
  state.bonus = { x: 0, y: 0, xStep: 0, yStep: 0, rings, result: null };
  enterPhase(play, 'bonus');
  play.emit({ type: 'bonus-start' });
  announce(play, 'bonusRound');
}

function steer(round: BonusRound, rules: BonusRoundRules, input: RimInput): void {
  const push = (axis: number): number => clamp(axis, -1, 1) * rules.steerSpeed * stepSeconds;
  const x = clamp(
    round.x + push(finite(input.aimX) || finite(input.move)) + finite(input.spin) * spinReach,
    -1,
    1,
  );
  const y = clamp(round.y + push(finite(input.aimY)), -1, 1);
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
