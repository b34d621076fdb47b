import { sprite, type Legend, type Sprite } from '../../../shared/game.ts';
import type { Shape } from '../../engine/shapes/shape.ts';

/** One legend for all of Tamp's art. The digits are the ground, which is light in print. */
const legend: Legend = {
  1: 'night',
  2: 'dusk',
  3: 'haze',
  k: 'black',
  c: 'coal',
  a: 'slate',
  e: 'steel',
  v: 'silver',
  w: 'white',
  u: 'umber',
  n: 'clay',
  t: 'tan',
  s: 'skin',
  m: 'cream',
  M: 'maroon',
  r: 'red',
  o: 'orange',
  y: 'yellow',
  P: 'pine',
  g: 'green',
  l: 'lime',
  N: 'navy',
  b: 'blue',
  C: 'cyan',
  V: 'violet',
  p: 'pink',
};

export function art(picture: string): Sprite {
  return sprite(picture, legend);
}

const coloured = new WeakMap<Shape, Sprite>();

/** The sprite of a shape that the engine uses for contact. */
export function spriteOf(shape: Shape): Sprite {
  const known = coloured.get(shape) ?? sprite(shape, legend);
  coloured.set(shape, known);
  return known;
}
