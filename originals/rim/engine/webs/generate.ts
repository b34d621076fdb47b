import * as check from '../../../shared/engine/index.ts';
import { between, lerp, type Point } from '../../../shared/engine/index.ts';
import { cosine, sine } from './trigonometry.ts';
import { checkFar, checkPoint, checkWeb, maxLanes, type Web } from './web.ts';

export const webShapes = ['arc', 'ellipse', 'line', 'polygon', 'spiral', 'star', 'zigzag'] as const;

export type WebShape = (typeof webShapes)[number];

export interface WebOptions {
  shape: WebShape;
  /** 16 unless given. */
  lanes?: number;
  /** The sides of a polygon, the points of a star or the teeth of a zigzag. */
  corners?: number;
  /** How deep the notches of a star or zigzag are, or how far a spiral winds in, as a share of its radius. */
  inset?: number;
  /** How far round an arc or a spiral goes, in turns. */
  turns?: number;
  /** Width over height. */
  aspect?: number;
  /** Anticlockwise, in turns. */
  rotation?: number;
  /** The shape has a radius of 1 about the origin. */
  eye?: Point;
  far?: number;
  name?: string;
}

const checkOptions = check.object<WebOptions>({
  shape: check.oneOf(webShapes),
  lanes: check.optional(check.integer({ min: 2, max: maxLanes })),
  corners: check.optional(check.integer({ min: 1, max: maxLanes })),
  inset: check.optional(check.number({ min: 0.05, max: 0.9 })),
  turns: check.optional(check.number({ min: 0.05, max: 4 })),
  aspect: check.optional(check.number({ min: 0.2, max: 5 })),
  rotation: check.optional(check.number({ min: -1e6, max: 1e6 })),
  eye: check.optional(checkPoint),
  far: check.optional(checkFar),
  name: check.optional(check.text()),
});

interface Outline {
  closed: boolean;
  eye: Point;
  points(lanes: number, options: WebOptions): Point[];
}

function times(count: number, point: (index: number) => Point): Point[] {
  return Array.from({ length: count }, (_, index) => point(index));
}

/** Angles start at the bottom and run anticlockwise. */
function polar(turns: number, radius = 1): Point {
  return { x: radius * sine(turns), y: radius * cosine(turns) };
}

/** Shares the lanes among the sides of a path, so that every corner is kept. */
function divide(path: Point[], lanes: number): Point[] {
  const sides = path.length - 1;
  const points = path.slice(1).flatMap((to, side) => {
    const from = path[side]!;
    const share = Math.round(((side + 1) * lanes) / sides) - Math.round((side * lanes) / sides);
    return times(share, (at) => between(from, to, at / share));
  });
  return [...points, path[sides]!];
}

function ring(corners: Point[], lanes: number): Point[] {
  return divide([...corners, corners[0]!], lanes).slice(0, -1);
}

function cornersOf(options: WebOptions, usual: number, min: number, max: number): number {
  return check.integer({ min, max })(options.corners ?? Math.min(usual, max), 'options.corners');
}

const outlines: Record<WebShape, Outline> = {
  arc: {
    closed: false,
    eye: { x: 0, y: -0.3 },
    points(lanes, { turns = 0.5 }) {
      check.number({ min: 0.05, max: 0.95 })(turns, 'options.turns');
      return times(lanes + 1, (at) => polar(turns * (at / lanes - 0.5)));
    },
  },
  ellipse: {
    closed: true,
    eye: { x: 0, y: 0.2 },
    points: (lanes) => times(lanes, (at) => polar((at - 0.5) / lanes)),
  },
  line: {
    closed: false,
    eye: { x: 0, y: -1.2 },
    points: (lanes) => times(lanes + 1, (at) => ({ x: (2 * at) / lanes - 1, y: 0 })),
  },
  polygon: {
    closed: true,
    eye: { x: 0, y: 0.1 },
    points(lanes, options) {
      const sides = cornersOf(options, 4, 3, lanes);
      return ring(
        times(sides, (at) => polar((at - 0.5) / sides)),
        lanes,
      );
    },
  },
  spiral: {
    closed: false,
    eye: { x: 0, y: 0 },
    points: (lanes, { turns = 1.25, inset = 0.55 }) =>
      times(lanes + 1, (at) => polar(turns * (at / lanes - 0.5), lerp(1 - inset, 1, at / lanes))),
  },
  star: {
    closed: true,
    eye: { x: 0, y: 0.05 },
    points(lanes, options) {
      const tips = cornersOf(options, 8, 2, Math.floor(lanes / 2));
      const inner = 1 - (options.inset ?? 0.35);
      return ring(
        times(2 * tips, (at) => polar(0.5 + at / (2 * tips), at % 2 ? inner : 1)),
        lanes,
      );
    },
  },
  zigzag: {
    closed: false,
    eye: { x: 0, y: -1.3 },
    points(lanes, options) {
      const teeth = cornersOf(options, 4, 1, Math.floor(lanes / 2));
      const height = options.inset ?? 0.2;
      return divide(
        times(2 * teeth + 1, (at) => ({ x: at / teeth - 1, y: at % 2 ? height : 0 })),
        lanes,
      );
    },
  },
};

/** Makes a web from a shape's name and a few numbers. Options that the shape has no use for are ignored. */
export function generateWeb(given: WebOptions): Web {
  const options = checkOptions(given, 'options');
  const { shape, lanes = 16, aspect = 1, rotation = 0, far = 0.23, name = shape } = options;
  const outline = outlines[shape];
  check.integer({ min: shape === 'star' ? 4 : outline.closed ? 3 : 2, max: maxLanes })(
    lanes,
    'options.lanes',
  );
  const [sin, cos] = [sine(rotation), cosine(rotation)];
  const place = ({ x, y }: Point): Point => ({
    x: x * aspect * cos + y * sin,
    y: y * cos - x * aspect * sin,
  });
  const points = outline.points(lanes, options).map(place);
  return checkWeb(
    { name, points, closed: outline.closed, eye: options.eye ?? place(outline.eye), far },
    'web',
  );
}
