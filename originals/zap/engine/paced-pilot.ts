import type { Pilot } from '../../shared/engine/index.ts';
import { chooseAmong } from './bot.ts';
import { neckColumn, type Capsule, type Pose } from './capsule.ts';
import { startFall } from './falling.ts';
import type { Jar } from './jar.ts';
import { listRoutes, type Press } from './reach.ts';
import { fallRate, stepSeconds } from './rules.ts';
import type { ZapInput, ZapState } from './state.ts';
import type { Zap } from './zap.ts';

export interface Pace {
  /** Seconds that it takes to answer a new capsule, or a press that went wrong. */
  reaction: number;
  /** The most presses that it makes in a second. Each lasts one step. */
  pressesPerSecond: number;
}

/** Rounds up, so that the pilot is never quicker than it was asked to be. */
function stepsIn(seconds: number): number {
  return Math.ceil(seconds / stepSeconds - 1e-9);
}

function isAt(capsule: Pose, { x, y, turn }: Pose): boolean {
  return capsule.x === x && capsule.y === y && capsule.turn === turn;
}

/** The bot with a person's hands: it picks only among the places that it can reach in time. */
export function createPacedPilot({ reaction, pressesPerSecond }: Pace): Pilot<Zap, ZapInput> {
  const reactionSteps = stepsIn(reaction);
  const stepsBetweenPresses = stepsIn(1 / pressesPerSecond);
  let steered: Capsule | undefined;
  let presses: Press[] = [];
  let dueStep = 0;
  let lastPressStep = -Infinity;

  const plan = (state: ZapState, capsule: Capsule): void => {
    // A game that was reset or loaded can be back before the last press.
    if (state.steps <= lastPressStep) lastPressStep = -Infinity;
    // A press that went wrong has been in sight since it was made, so that time counts towards the reaction.
    const shownStep = capsule === steered ? lastPressStep : state.steps;
    dueStep = Math.max(state.steps, shownStep + reactionSteps, lastPressStep + stepsBetweenPresses);
    const timing = { rowsPerSecond: fallRate(state), stepsBetweenPresses, stepsToFirstPress: reactionSteps };
    const replies = (jar: Jar): Pose[] =>
      listRoutes(jar, { x: neckColumn(jar), y: 0, turn: 0 }, startFall(), timing);
    const routes = listRoutes(state.jar, capsule, state.fall, {
      ...timing,
      stepsToFirstPress: dueStep - state.steps,
    });
    steered = capsule;
    presses = chooseAmong(state.jar, capsule.colours, routes, state.next, replies).presses;
  };

  return ({ state }) => {
    const { capsule, steps } = state;
    if (!capsule) return {};
    const isAstray = steps >= dueStep && !(presses[0] && isAt(capsule, presses[0].from));
    if (capsule !== steered || isAstray) plan(state, capsule);
    if (steps < dueStep) return {};
    lastPressStep = steps;
    dueStep = steps + stepsBetweenPresses;
    return { [presses.shift()!.control]: true };
  };
}
