import type { PixelScreen } from '../../shared/game.ts';
import { carriedCrate } from '../engine/crates.ts';
import { shotSpeed } from '../engine/crow.ts';
import { between, nearest } from '../engine/geometry.ts';
import type { MirrorDeliveryState } from '../engine/state.ts';
import { findTiles, tileAt, tiles, tileSize, worldSize } from '../engine/world.ts';
import type { Point } from '../../shared/engine/index.ts';
import * as props from './art/props.ts';
import { paintBackdrop } from './backdrop.ts';
import {
  paintCat,
  paintCrate,
  paintCrow,
  paintGranny,
  paintLuke,
  paintSight,
  stand,
  type Moment,
} from './cast.ts';
import { paintEffect } from './effects.ts';
import { outlined, paintTiles } from './tiles.ts';

const shakeSteps = 8;
const crateHeight = 12;
const glowRadius = 24;

/** The tops of the delivery zone, by map. */
const doorways = new WeakMap<object, Point[]>();

export function doorwayNear({ map: { rows }, luke }: MirrorDeliveryState): Point | undefined {
  const isZone = (x: number, y: number): boolean => tileAt(rows, x, y) === tiles.zone;
  const tops =
    doorways.get(rows) ??
    findTiles(rows, tiles.zone)
      .filter(({ x, y }) => !isZone(x, y - tileSize) && !isZone(x - tileSize, y))
      .map(({ x, y }) => ({ x: isZone(x + tileSize, y) ? x + tileSize / 2 : x, y: y - 11 }));
  doorways.set(rows, tops);
  return nearest(tops, luke);
}

function paintPile(screen: PixelScreen, { crates }: MirrorDeliveryState): void {
  const waiting = crates.filter(({ place }) => place === 'ground');
  waiting.forEach(({ x, y, weight }, index) => {
    // The first of a stack is picked up first, so it goes on top.
    const beneath = waiting.slice(index + 1).filter((other) => other.x === x && other.y === y).length;
    paintCrate(screen, { x, y: y - beneath * crateHeight }, weight);
  });
}

function paintCast(screen: PixelScreen, moment: Moment, origin: Point): void {
  const { state, fraction, calm } = moment;
  // Only the cast shakes: moving the whole street would repaint every pixel of the panel.
  const jolt = state.effects.find(
    ({ kind, age }) => (kind === 'shards' || kind === 'blast') && age < shakeSteps,
  );
  if (jolt && !calm && !state.winner)
    screen.origin = { x: origin.x + (jolt.age % 4 < 2 ? 2 : -2), y: origin.y };
  for (const crumb of state.crumbs) stand(screen, props.crumbs, crumb);
  paintGranny(screen, moment);
  paintPile(screen, state);
  paintLuke(screen, moment);
  paintCat(screen, moment);
  paintCrow(screen, moment);
  screen.origin = origin;

  for (const { x, y } of state.shots)
    screen.sprite(props.shot, x - 2, y - 4 - shotSpeed * (1 - fraction), outlined);
  for (const effect of state.effects) paintEffect(screen, effect, calm);
  paintSight(screen, moment);
  const doorway = carriedCrate(state) && doorwayNear(state);
  if (doorway)
    stand(screen, props.arrow, { x: doorway.x, y: doorway.y - (calm ? 0 : (state.steps >> 4) % 2) * 2 });
}

/** The street and everyone in it, with the world's corner at `origin`. The map is drawn once, and kept. */
export function paintStreet(screen: PixelScreen, moment: Moment, origin: Point = { x: 0, y: 0 }): void {
  const { state, fraction } = moment;
  const { rows } = state.map;
  const paintMap = (layer: PixelScreen): void => {
    paintBackdrop(layer, rows);
    paintTiles(layer, rows);
  };
  screen.origin = origin;
  screen.layer('street', rows.join(''), paintMap, worldSize);

  // A glow makes each player easy to find in a busy street.
  for (const [player, lift] of [
    [state.luke, 12],
    [state.crow, 0],
  ] as const) {
    const { x, y } = between(player.from, player, fraction);
    screen.light(x, y - lift, glowRadius, 'cream', 0.5);
  }
  screen.actors(() => paintCast(screen, moment, origin));
  screen.origin = { x: 0, y: 0 };
}
