import * as check from '../../../shared/engine/index.ts';
import { clamp, wrap, type Point } from '../../../shared/engine/index.ts';

/** The shape of a playfield. Lane `n` lies between points `n` and `n + 1`. */
export interface Web {
  name: string;
  /** The rim's corners, in any unit, with `y` counting downward. */
  points: Point[];
  /** A closed web has one more lane, from the last point back to the first, and wraps round. */
  closed: boolean;
  /** Where the lanes would meet if they went on for ever, in the unit of `points`. */
  eye: Point;
  /** The size of the far end as a share of the rim's. */
  far: number;
}

export const maxLanes = 256;

const coordinate = check.number({ min: -1e9, max: 1e9 });
export const checkPoint = check.object<Point>({ x: coordinate, y: coordinate });
export const checkFar = check.number({ min: 0.02, max: 0.9 });

const fields: check.Shape<Web> = {
  name: check.text(),
  points: check.list(checkPoint),
  closed: check.boolean,
  eye: checkPoint,
  far: checkFar,
};

const checkFields = check.object(fields);

export function laneCount(web: Web): number {
  return web.closed ? web.points.length : web.points.length - 1;
}

/** The two rim corners of a lane. */
export function laneEnds(points: readonly Point[], lane: number): [Point, Point] {
  return [points[lane]!, points[(lane + 1) % points.length]!];
}

/** Twice the area between a lane's rim and the eye. */
function laneSweep(points: readonly Point[], eye: Point, lane: number): number {
  const [from, to] = laneEnds(points, lane);
  return (from.y - eye.y) * (to.x - eye.x) - (from.x - eye.x) * (to.y - eye.y);
}

function shapeProblems(web: Web, field: string): string[] {
  const lanes = Math.max(0, laneCount(web));
  const fewest = web.closed ? 3 : 2;
  if (lanes < fewest || lanes > maxLanes) {
    const sort = web.closed ? 'a closed' : 'an open';
    return [`${field}.points must make ${fewest} to ${maxLanes} lanes on ${sort} web, not ${lanes}`];
  }
  const problems: string[] = [];
  let visible = false;
  for (let lane = 0; lane < lanes; lane++) {
    const [from, to] = laneEnds(web.points, lane);
    if (from.x === to.x && from.y === to.y) {
      const next = (lane + 1) % web.points.length;
      problems.push(`${field}.points[${next}] is the same as points[${lane}], so lane ${lane} has no width`);
    }
    visible ||= laneSweep(web.points, web.eye, lane) !== 0;
  }
  if (!visible) problems.push(`${field}.eye is in line with every lane, so the web cannot be seen`);
  return problems;
}

function problemsOf(inspect: () => unknown): string[] {
  try {
    inspect();
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}

/** What is wrong with a web, each problem naming its field. A sound web gives an empty list. */
export function validateWeb(web: unknown): string[] {
  const first = problemsOf(() => checkFields(web, 'web'));
  if (first.length === 0) return shapeProblems(web as Web, 'web');
  if (typeof web !== 'object' || web === null || Array.isArray(web)) return first;
  const all = Object.entries(fields).flatMap(([name, checkField]) =>
    problemsOf(() => checkField(Reflect.get(web, name), `web.${name}`)),
  );
  return [...new Set([...first, ...all])];
}

export function checkWeb(value: unknown, field: string): Web {
  const web = checkFields(value, field);
  const [problem] = shapeProblems(web, field);
  if (problem) throw new TypeError(problem);
  return web;
}

export const checkWebs = check.list(checkWeb, { min: 1 });

/** The signed distance in lanes from one position to another, the short way round. */
export function laneOffset(web: Web, from: number, to: number): number {
  const offset = to - from;
  if (!web.closed) return offset;
  const lanes = web.points.length;
  return offset - lanes * Math.round(offset / lanes);
}

/** Wraps a position round a closed web. */
export function wrapLane(web: Web, position: number): number {
  const lanes = web.points.length;
  return web.closed && (position < 0 || position >= lanes) ? wrap(position, lanes) : position;
}

/** The whole lane that a position is in. Beyond the end of an open web, that is the end lane. */
export function nearestLane(web: Web, position: number): number {
  if (!Array.isArray(web?.points)) check.fail('web', 'a web', web);
  if (!Number.isFinite(position)) check.fail('position', 'a number', position);
  const lane = Math.floor(position + 0.5);
  return web.closed ? wrapLane(web, lane) : clamp(lane, 0, laneCount(web) - 1);
}

/** Whether a position is between the outer edges of the web. */
export function isOnWeb(web: Web, position: number): boolean {
  return web.closed || (position >= -0.5 && position <= laneCount(web) - 0.5);
}

/** Where the claw starts: the middle of an open web, or low down and under the eye on a closed one. */
export function startLane(web: Web): number {
  const lanes = laneCount(web);
  if (!web.closed) return Math.floor(lanes / 2);
  const lowness = (lane: number): number => {
    const [from, to] = laneEnds(web.points, lane);
    return from.y + to.y - Math.abs(from.x + to.x - 2 * web.eye.x) / 2;
  };
  let best = 0;
  for (let lane = 1; lane < lanes; lane++) if (lowness(lane) > lowness(best)) best = lane;
  return best;
}
