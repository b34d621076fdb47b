import type { Surface } from '../../shared/screen/index.ts';
import { carriedCrate, cratesLeft } from '../engine/crates.ts';
import { shotSpeed } from '../engine/crow.ts';
import { between, nearest } from '../engine/geometry.ts';
import type { MirrorDeliveryState } from '../engine/state.ts';
import { findTiles, tileAt, tiles, tileSize, worldWidth } from '../engine/world.ts';
import type { Point } from '../../shared/engine/direction.ts';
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

function doorwayNear({ map: { rows }, luke }: MirrorDeliveryState): Point | undefined {
  const isZone = (x: number, y: number): boolean => tileAt(rows, x, y) === tiles.zone;
  const tops =
    doorways.get(rows) ??
    findTiles(rows, tiles.zone)
      .filter(({ x, y }) => !isZone(x, y - tileSize) && !isZone(x - tileSize, y))
      .map(({ x, y }) => ({ x: isZone(x + tileSize, y) ? x + tileSize / 2 : x, y: y - 11 }));
  doorways.set(rows, tops);
  return nearest(tops, luke);
}

function paintPile(surface: Surface, { crates }: MirrorDeliveryState): void {
  const waiting = crates.filter(({ place }) => place === 'ground');
  waiting.forEach(({ x, y, weight }, index) => {
    // The first of a stack is picked up first, so it goes on top.
    const beneath = waiting.slice(index + 1).filter((other) => other.x === x && other.y === y).length;
    paintCrate(surface, { x, y: y - beneath * crateHeight }, weight);
  });
}

/** The street and everyone in it. The map is drawn once, and kept. */
export function paintStreet(surface: Surface, moment: Moment): void {
  const { state, fraction, calm } = moment;
  const { rows } = state.map;
  surface.layer('street', rows.join(''), (layer) => {
    paintBackdrop(layer, rows);
    paintTiles(layer, rows);
  });

  // A glow makes each player easy to find in a busy street.
  for (const [player, lift] of [
    [state.luke, 12],
    [state.crow, 0],
  ] as const) {
    const { x, y } = between(player.from, player, fraction);
    surface.light(x, y - lift, glowRadius, 'cream', 0.5);
  }

  // Only the cast shakes: moving the whole street would repaint every pixel of the panel.
  const jolt = state.effects.find(
    ({ kind, age }) => (kind === 'shards' || kind === 'blast') && age < shakeSteps,
  );
  if (jolt && !calm && !state.winner) surface.origin = { x: jolt.age % 4 < 2 ? 2 : -2, y: 0 };
  for (const crumb of state.crumbs) stand(surface, props.crumbs, crumb);
  paintGranny(surface, moment);
  paintPile(surface, state);
  paintLuke(surface, moment);
  paintCat(surface, moment);
  paintCrow(surface, moment);
  surface.origin = { x: 0, y: 0 };

  for (const { x, y } of state.shots)
    surface.sprite(props.shot, x - 2, y - 4 - shotSpeed * (1 - fraction), outlined);
  for (const effect of state.effects) paintEffect(surface, effect, calm);
  paintSight(surface, moment);
  const doorway = carriedCrate(state) && doorwayNear(state);
  if (doorway)
    stand(surface, props.arrow, { x: doorway.x, y: doorway.y - (calm ? 0 : (state.steps >> 4) % 2) * 2 });
}

export function paintStatusBar(surface: Surface): void {
  surface.rect(0, 0, worldWidth, tileSize, 'glass');
  surface.rect(0, tileSize - 1, worldWidth, 1, 'haze');
}

/** The level's name, the time draining away, and a mirror for each crate delivered. */
export function paintStatus(surface: Surface, state: MirrorDeliveryState, title: string): void {
  const { crates, steps, stepsLeft } = state;
  paintStatusBar(surface);
  surface.text(title, 6, 4, { font: 'bold' });
  const share = stepsLeft / (steps + stepsLeft || 1);
  surface.rect(0, tileSize - 2, worldWidth * share, 2, share < 0.2 ? 'red' : 'lit');
  const delivered = crates.length - cratesLeft(state);
  crates.forEach((_, index) => {
    const x = worldWidth - 3 - (crates.length - index) * 10;
    surface.sprite(props.mirror, x, 3, index < delivered ? {} : { tint: 'slate' });
  });
}
