import { describe, expect, it } from 'vitest';
import { createPalette, inks } from '../../shared/screen/palette.ts';
import { Surface } from '../../shared/screen/surface.ts';
import { createMirrorDelivery } from '../engine/index.ts';
import { paintStreet } from './street.ts';

const palette = createPalette(
  Object.fromEntries(inks.map((ink, index) => [ink, [index * 9, 255 - index * 9, index]])),
  false,
);

function picture(state, calm, surface = new Surface(640, 400, palette)) {
  surface.repaint(() => paintStreet(surface, { state, fraction: 1, calm }));
  return Buffer.from(surface.pixels.slice().buffer);
}

function afterBreak(age) {
  const { state } = createMirrorDelivery();
  return { ...state, effects: [{ kind: 'shards', x: 200, y: 368, age }] };
}

describe('the street', () => {
  it('has shards and a shake, except under reduced motion', () => {
    const looksTheSame = (calm) => picture(afterBreak(1), calm).equals(picture(afterBreak(3), calm));
    expect([looksTheSame(false), looksTheSame(true)]).toEqual([false, true]);
  });

  it('keeps nothing of the map that it drew before', () => {
    const surface = new Surface(640, 400, palette);
    const [first, second] = [1, 2].map((level) => createMirrorDelivery({ level }).state);
    picture(first, false, surface);
    expect(picture(second, false, surface).equals(picture(second, false))).toBe(true);
  });
});
