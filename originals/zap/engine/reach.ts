/** Where a capsule can be put by a player who needs time to look and to press. */
import { fits, landingRow, rotate, shift, type Pose } from './capsule.ts';
import { noteMove, stepFall, type Fall } from './falling.ts';
import type { Jar } from './jar.ts';
import { fallRules } from './rules.ts';

const moves = ['turn', 'turnBack', 'left', 'right'] as const;

export interface Press {
  control: (typeof moves)[number] | 'drop';
  /** Where the capsule should be when the press is due. */
  from: Pose;
}

/** A landing place, with the presses that lead to it. The last is the drop. */
export interface Route extends Pose {
  presses: Press[];
}

export interface Timing {
  rowsPerSecond: number;
  stepsToFirstPress: number;
  stepsBetweenPresses: number;
}

interface Flight {
  pose: Pose;
  fall: Fall;
  presses: Press[];
}

/** Lets steps pass with nothing pressed. Returns whether the capsule is still in play. */
function coast(jar: Jar, { pose, fall }: Flight, rowsPerSecond: number, steps: number): boolean {
  const piece = { canFall: () => fits(jar, pose.x, pose.y + 1, pose.turn), fallOneRow: () => pose.y++ };
  for (let step = 0; step < steps; step++) {
    if (stepFall(fall, piece, fallRules, rowsPerSecond, false) === 'stuck') return false;
  }
  return true;
}

function afterPress(jar: Jar, from: Flight, control: (typeof moves)[number]): Flight | undefined {
  const pose = { ...from.pose };
  const way = control === 'turn' || control === 'right' ? 1 : -1;
  const isTurn = control === 'turn' || control === 'turnBack';
  if (!(isTurn ? rotate(jar, pose, way) : shift(jar, pose, way, 0))) return undefined;
  const fall = { ...from.fall };
  noteMove(fall, fallRules);
  return { pose, fall, presses: [...from.presses, { control, from: from.pose }] };
}

/** The shortest route to each column and angle that can be reached before the capsule sticks. */
export function listRoutes(jar: Jar, { x, y, turn }: Pose, fall: Fall, timing: Timing): Route[] {
  const flights: Flight[] = [{ pose: { x, y, turn }, fall: { ...fall }, presses: [] }];
  const reached = new Set([4 * x + turn]);
  const routes: Route[] = [];
  // The list grows as it is read, which makes this a breadth-first search.
  for (const flight of flights) {
    const { pose, presses } = flight;
    const steps = presses.length === 0 ? timing.stepsToFirstPress : timing.stepsBetweenPresses;
    const isInPlay = coast(jar, flight, timing.rowsPerSecond, steps);
    routes.push({
      ...pose,
      y: landingRow(jar, pose),
      presses: [...presses, { control: 'drop', from: pose }],
    });
    for (const control of isInPlay ? moves : []) {
      const next = afterPress(jar, flight, control);
      if (!next || reached.has(4 * next.pose.x + next.pose.turn)) continue;
      reached.add(4 * next.pose.x + next.pose.turn);
      flights.push(next);
    }
  }
  return routes;
}
