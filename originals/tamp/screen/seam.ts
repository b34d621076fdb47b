/** What the campaign adds to a level: rails and carts, water and duds, gas, braziers. */
import type { Point } from '../../shared/engine/index.ts';
import type { PixelScreen } from '../../shared/game.ts';
import { beside, cellPixels, includes, indexOf, positionOf } from '../engine/grid.ts';
import { cartShape } from '../engine/shapes/cart.ts';
import type { Pocket, Seam } from '../engine/types.ts';
import { brazierFlames, embers } from './art/deep.ts';
import { vent, wisps } from './art/gas.ts';
import { bufferStop, track } from './art/haulage.ts';
import { spriteOf } from './art/legend.ts';
import { ripples } from './art/sump.ts';
import { charge, sparks } from './art/things.ts';
import { cornerOf, pick, scatter } from './places.ts';

/** Steps that ripples, gas and braziers hold each frame. */
const beatSteps = 20;

/** Gas is seen gathering for this long before it will burn again. */
const gatheringSteps = 90;

export function beatOf(clock: number, calm: boolean): number {
  return calm ? 0 : Math.floor(clock / beatSteps);
}

function paintRails(screen: PixelScreen, rails: Point[]): void {
  for (const cell of rails) {
    const { x, y } = cornerOf(cell);
    screen.sprite(track, x, y + 6);
    if (!includes(rails, beside(cell, 'left'))) screen.sprite(bufferStop, x - 2, y + 4);
    if (!includes(rails, beside(cell, 'right'))) screen.sprite(bufferStop, x + 14, y + 4);
  }
}

function paintPools(screen: PixelScreen, water: Point[]): void {
  for (const cell of water) {
    const { x, y } = cornerOf(cell);
    const [top, right, foot, left] = (['up', 'right', 'down', 'left'] as const).map((way) =>
      includes(water, beside(cell, way)) ? 0 : 1,
    ) as [number, number, number, number];
    const [width, height] = [cellPixels - left - right, cellPixels - top - foot];
    screen.rect(x + left, y, width, cellPixels, 'cyan', 0.55);
    screen.rect(x, y + top, cellPixels, height, 'cyan', 0.55);
    screen.rect(x + left, y + top, width, height, screen.print ? 'cyan' : 'navy');
    screen.rect(x + left, y + top, width, height, 'blue', 0.3);
    if (top) screen.rect(x + left, y + 1, width, 2, 'navy', 0.8);
  }
}

/** What lies flat and never changes. */
export function paintSeamFloor(screen: PixelScreen, { rails, water, pockets }: Seam): void {
  paintRails(screen, rails);
  paintPools(screen, water);
  for (const pocket of pockets) {
    const { x, y } = cornerOf(pocket);
    if (pocket.kind === 'gas') screen.sprite(vent, x + 2, y + 9, { flipX: scatter(pocket) % 2 === 0 });
  }
}

function thicknessOf({ refill }: Pocket): number {
  return refill === 0 ? 1 : refill < gatheringSteps ? 0.4 : 0;
}

function paintGas(screen: PixelScreen, pocket: Pocket, beat: number): void {
  const { x, y } = cornerOf(pocket);
  const thickness = thicknessOf(pocket);
  if (thickness === 0) return;
  for (let puff = 0; puff < 4; puff++) {
    const swell = pick([0, 0.6, 1, 0.6], beat + puff + indexOf(pocket));
    const [across, down] = [puff % 2 === 0 ? 4 : 12, puff < 2 ? 4 : 11];
    screen.disc(x + across, y + down, 5 + swell, screen.print ? 'green' : 'lime', 0.26 * thickness);
  }
  screen.sprite(pick(wisps, beat + indexOf(pocket)), x + 4, y + 3, {
    alpha: 0.9 * thickness,
    flipX: scatter(pocket) % 2 === 0,
    tint: screen.print ? 'pine' : 'lime',
  });
}

/** What moves only on the beat: ripples over the duds, and gas. */
export function paintSeamAir(screen: PixelScreen, { water, pockets }: Seam, beat: number): void {
  for (const pocket of pockets) {
    const { x, y } = cornerOf(pocket);
    if (pocket.kind === 'gas') paintGas(screen, pocket, beat);
    else screen.sprite(charge, x + 1, y + 3, { alpha: 0.75, swap: { black: 'navy' } });
  }
  for (const cell of water) {
    const { x, y } = cornerOf(cell);
    const chance = scatter(cell);
    screen.sprite(pick(ripples, beat + chance), x + 2 + (chance % 3), y + 5);
    screen.sprite(pick(ripples, beat + (chance >> 2) + 2), x + 6 + ((chance >> 4) % 3), y + 11);
  }
}

export function paintCarts(screen: PixelScreen, { carts }: Seam, fraction: number, calm: boolean): void {
  for (const cart of carts) {
    const { x, y } = cornerOf(positionOf(cart, fraction));
    screen.sprite(spriteOf(cartShape), x, y);
    if (cart.chain === null || calm) continue;
    screen.sprite(pick(sparks, cart.remaining >> 1), x + (cart.heading === 'right' ? -2 : 13), y + 11);
  }
}

export function paintBrazierFlames(screen: PixelScreen, { braziers }: Seam, beat: number): void {
  for (const brazier of braziers) {
    const { x, y } = cornerOf(brazier);
    if (brazier.lit) screen.sprite(pick(brazierFlames, beat + brazier.x), x + 2, y - 1);
    // Embers, to steer by in the dark.
    else screen.sprite(embers, x + 3, y + 4);
  }
}
