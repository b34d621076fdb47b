import {
  between,
  clamp,
  closestApproach,
  fail,
  number,
  wrap,
  type Point,
} from '../../../shared/engine/index.ts';
import { checkWeb, laneCount, laneEnds, startLane, type Web } from './web.ts';

/** A web ready to draw: centred, and scaled to fit from -1 to 1 both ways, with `y` counting downward. */
export interface WebView {
  rim: Point[];
  eye: Point;
  far: number;
  closed: boolean;
  lanes: number;
  /** The `move` that goes rightward in the picture from where the claw starts, whichever way the web was drawn. */
  rightward: 1 | -1;
}

/** The scale grows without end toward the viewer, so it is capped. */
const largestScale = 20;

const checkNumber = number();
const checkRatio = number({ min: 0.000_001 });

/** Only a glance, since it runs for every point drawn. It catches a web passed in place of its view. */
function checkView(view: WebView): void {
  if (!Array.isArray(view?.rim)) fail('view', 'what webView(web) gives', view);
}

export function webView(source: Web): WebView {
  const web = checkWeb(source, 'web');
  const { points, eye, far, closed } = web;
  const corners = [...points, ...points.map((point) => between(eye, point, far))];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const size = Math.max(right - left, bottom - top);
  const fit = ({ x, y }: Point): Point => ({
    x: (2 * x - left - right) / size,
    y: (2 * y - top - bottom) / size,
  });
  const [from, to] = laneEnds(points, startLane(web));
  const rightward = to.x < from.x ? -1 : 1;
  return { rim: points.map(fit), eye: fit(eye), far, closed, lanes: laneCount(web), rightward };
}

/** The scale about the eye at a depth: 1 at the camera's own depth, and `far` one web's length beyond it. */
export function perspective(depth: number, far: number, camera = 0): number {
  const beyond = checkNumber(depth, 'depth') - checkNumber(camera, 'camera');
  return 1 / Math.max(1 + (1 / checkRatio(far, 'far') - 1) * beyond, 1 / largestScale);
}

/** Where a position on the web is in the picture. Whole lanes are centres, and halves are edges. */
export function webPoint(view: WebView, lane: number, depth: number, camera = 0): Point {
  checkView(view);
  checkNumber(lane, 'lane');
  const along = view.closed ? wrap(lane + 0.5, view.lanes) : clamp(lane + 0.5, 0, view.lanes);
  const index = Math.min(Math.floor(along), view.lanes - 1);
  const onRim = between(...laneEnds(view.rim, index), along - index);
  return between(view.eye, onRim, perspective(depth, view.far, camera));
}

/** Where lanes overlap in the picture, the one whose rim is nearer wins by this much. */
const rimPreference = 0.25;

/** The lane that a point in the picture aims at, for `target`. */
export function laneAt(view: WebView, point: Point): number {
  checkView(view);
  checkNumber(point?.x, 'point.x');
  checkNumber(point.y, 'point.y');
  let [best, least] = [0, Infinity];
  for (let lane = 0; lane < view.lanes; lane++) {
    const [near, far] = [webPoint(view, lane, 0), webPoint(view, lane, 1)];
    const distance =
      closestApproach(near, far, point) + rimPreference * closestApproach(...laneEnds(view.rim, lane), point);
    if (distance < least) [best, least] = [lane, distance];
  }
  return best;
}
