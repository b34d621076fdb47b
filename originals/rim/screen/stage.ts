import { clamp, lerp, type Point } from '../../shared/engine/index.ts';
import { perspective, webPoint, webView } from '../engine/index.ts';
import type { Body, Palette, RimShooter, Web, WebView } from '../engine/index.ts';
import type { VectorScreen } from '../../shared/game.ts';
import { weights } from './shapes.ts';
import type { Outline } from './outlines.ts';

export const looks = ['vector', 'neon'] as const;

export type Look = (typeof looks)[number];

/** All that the picture needs of a game. */
export type GameView = Pick<RimShooter, 'state' | 'config' | 'web' | 'palette' | 'stepSeconds'>;

/** What every part of the picture is drawn from. */
export interface Scene {
  screen: VectorScreen;
  game: GameView;
  palette: Palette;
  neon: boolean;
  /** Reduced motion. */
  calm: boolean;
  /** The engine's own clock, so that a held game always draws the same picture. */
  time: number;
  /** How much of the last step is still to be shown. */
  lag: number;
}

/** Where an outline goes: its origin, and the vectors that its `x` and `y` run along. */
export interface Placement {
  center: Point;
  across: Point;
  inward: Point;
}

export interface Camera {
  depth: number;
  /** The size of the web's unit square in the picture, and where its middle is. */
  zoom: number;
  shift: Point;
  /** Moves the eye, for parallax. */
  sway: Point;
}

/** In play, the web leaves a margin for the claw and a line of text. */
export const restingCamera: Camera = { depth: 0, zoom: 0.82, shift: { x: 0, y: 0.04 }, sway: { x: 0, y: 0 } };

/** Things take their size from their lane, but stay visible in a narrow one and modest in a wide one. */
const halfWidths = { least: 0.055, most: 0.125 };

const views = new WeakMap<Web, WebView>();

export function viewOf(web: Web): WebView {
  if (!views.has(web)) views.set(web, webView(web));
  return views.get(web)!;
}

export function between(
  { lag }: Scene,
  { lane, depth, laneStep, depthStep }: Body,
): { lane: number; depth: number } {
  return { lane: lane - laneStep * lag, depth: depth - depthStep * lag };
}

/** Heights above the rim are squeezed, so that they look the same on every web and stay in the picture. */
export function apparentDepth({ far, eye }: WebView, depth: number): number {
  if (depth >= 0) return depth;
  return Math.max(depth * 2.4, -0.3) / ((1 / far - 1) * (1 + Math.hypot(eye.x, eye.y)));
}

/** Turns places on the web into places in the picture. */
export class Stage {
  readonly view: WebView;
  readonly camera: Camera;
  readonly eye: Point;

  constructor(view: WebView, camera: Camera) {
    this.view = { ...view, eye: { x: view.eye.x + camera.sway.x, y: view.eye.y + camera.sway.y } };
    this.camera = camera;
    this.eye = this.#toPicture(this.view.eye);
  }

  /** The nearest depth that is still in front of the camera. */
  get nearest(): number {
    return Math.max(0, this.camera.depth - 0.8 / (1 / this.view.far - 1));
  }

  scale(depth: number): number {
    return perspective(apparentDepth(this.view, depth), this.view.far, this.camera.depth);
  }

  point(lane: number, depth: number): Point {
    return this.#toPicture(webPoint(this.view, lane, apparentDepth(this.view, depth), this.camera.depth));
  }

  /** The four corners of a lane. */
  lane(lane: number): Point[] {
    const [left, right, { nearest }] = [lane - 0.5, lane + 0.5, this];
    return [this.point(left, nearest), this.point(right, nearest), this.point(right, 1), this.point(left, 1)];
  }

  /** Lying across a lane. With `spans`, it reaches both edges however wide the lane is. */
  across(lane: number, depth: number, spans = false): Placement {
    const placement = this.#along(this.point(lane - 0.5, depth), this.point(lane + 0.5, depth), depth, spans);
    return this.#facingEye({ ...placement, center: this.point(lane, depth) });
  }

  /** Between two lanes: turning end over end about the edge that they share, by way of the inside. */
  flipping(lane: number, depth: number): Placement {
    const from = Math.floor(lane);
    const share = lane - from;
    if (share === 0) return this.across(lane, depth, true);
    const [tail, hinge, head] = [-0.5, 0.5, 1.5].map((edge) => this.point(from + edge, depth)) as [
      Point,
      Point,
      Point,
    ];
    const bearing = ({ x, y }: Point): number => Math.atan2(y - hinge.y, x - hinge.x);
    const reach = ({ x, y }: Point): number => Math.hypot(x - hinge.x, y - hinge.y);
    const anticlockwise = (to: Point): number => (bearing(to) - bearing(tail) + 2 * Math.PI) % (2 * Math.PI);
    const turn = anticlockwise(head) - (anticlockwise(this.eye) < anticlockwise(head) ? 0 : 2 * Math.PI);
    const [angle, length] = [bearing(tail) + turn * share, lerp(reach(tail), reach(head), share)];
    const end = { x: hinge.x + length * Math.cos(angle), y: hinge.y + length * Math.sin(angle) };
    return this.#facingEye(this.#along(end, hinge, depth, true));
  }

  #along(from: Point, to: Point, depth: number, spans: boolean): Placement {
    const [dx, dy] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
    const half = Math.hypot(dx, dy) || 1e-9;
    const scale = this.scale(depth) * this.camera.zoom;
    // Far things are drawn a little larger than life, or they would be specks on so small a screen.
    const size = clamp(
      half,
      halfWidths.least * scale + 0.02,
      halfWidths.most * (spans ? 1 : 1.3) * scale + 0.02,
    );
    const width = spans ? clamp(half, size, 1.7 * size) : size;
    return {
      center: { x: from.x + dx, y: from.y + dy },
      across: { x: (dx / half) * width, y: (dy / half) * width },
      inward: { x: (dy / half) * size, y: (-dx / half) * size },
    };
  }

  #facingEye(placement: Placement): Placement {
    const { center, inward } = placement;
    const faces = inward.x * (this.eye.x - center.x) + inward.y * (this.eye.y - center.y) >= 0;
    return faces ? placement : { ...placement, inward: { x: -inward.x, y: -inward.y } };
  }

  #toPicture({ x, y }: Point): Point {
    const { zoom, shift } = this.camera;
    return { x: x * zoom + shift.x, y: y * zoom + shift.y };
  }
}

export function placed({ center, across, inward }: Placement, line: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let at = 0; at < line.length; at += 2) {
    const [x, y] = [line[at]!, line[at + 1]!];
    points.push({ x: center.x + x * across.x + y * inward.x, y: center.y + x * across.y + y * inward.y });
  }
  return points;
}

function sizeOf({ inward }: Placement): number {
  return Math.hypot(inward.x, inward.y);
}

/** The smaller a thing is, the finer its line. */
export function weightOf(placement: Placement): number {
  const size = sizeOf(placement);
  return size > 0.11 ? weights.bold : size > 0.07 ? weights.plain : weights.fine;
}

/** Draws an outline. In the neon look its closed lines are filled. */
export function drawOutline(
  { screen, neon }: Scene,
  outline: Outline,
  placement: Placement,
  color: string,
): void {
  const [size, weight] = [sizeOf(placement), weightOf(placement)];
  for (const line of outline) {
    const points = placed(placement, line);
    const isClosed = Math.hypot(line[0]! - line.at(-2)!, line[1]! - line.at(-1)!) < 1e-6;
    if (neon && isClosed && size > 0.06) screen.fill(color, 0.5).trace(points);
    screen.pen(color, weight).trace(points, isClosed);
  }
}
