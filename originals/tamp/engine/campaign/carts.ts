import { opposite, type Direction, type Point } from '../../../shared/engine/index.ts';
import { breakBrick } from '../awards.ts';
import { touches } from '../contact.ts';
import { beside, includes, positionOf, setOff, tileAt, type Ground } from '../grid.ts';
import { cartShape } from '../shapes/cart.ts';
import type { Shape } from '../shapes/shape.ts';
import type { Cart, Emit, TampState } from '../types.ts';

/** The cells that a cart would roll through, as far as the rails go. Rails run across. */
export function runOf(ground: Ground, cart: Point, way: Direction): Point[] {
  const run: Point[] = [];
  if (way === 'up' || way === 'down') return run;
  for (let cell = beside(cart, way); includes(ground.seam?.rails, cell); cell = beside(cell, way)) {
    run.push(cell);
  }
  return run;
}

export function launch(
  state: TampState,
  cart: Cart,
  way: Direction,
  chain: number,
  kills: number,
  emit: Emit,
): void {
  if (runOf(state, cart, way).length === 0) return;
  Object.assign(cart, { heading: way, chain, kills });
  emit({ type: 'cart', x: cart.x, y: cart.y });
}

function halt(cart: Cart): void {
  Object.assign(cart, { remaining: 0, chain: null, kills: 0 });
}

/** Puts each rolling cart back where it set off, so that a cart only ever stands at an end of its rails. */
export function recallCarts(state: TampState): void {
  for (const cart of state.seam?.carts ?? []) {
    if (cart.chain !== null) halt(Object.assign(cart, runOf(state, cart, opposite[cart.heading]).at(-1)));
  }
}

export function rollCarts(state: TampState, emit: Emit): void {
  for (const cart of state.seam?.carts ?? []) {
    if (cart.chain === null) continue;
    if (cart.remaining === 0) {
      if (runOf(state, cart, cart.heading).length === 0) {
        halt(cart);
        emit({ type: 'buffer', x: cart.x, y: cart.y });
        continue;
      }
      setOff(cart, cart.heading);
      if (tileAt(state.tiles, cart) === 'brick') breakBrick(state, cart, emit);
    }
    cart.remaining--;
  }
}

/** The rolling cart that has run into a shape, if one has. */
export function cartHitting({ seam }: TampState, shape: Shape, position: Point): Cart | undefined {
  return seam?.carts.find(
    (cart) => cart.chain !== null && touches(cartShape, positionOf(cart), shape, position),
  );
}
