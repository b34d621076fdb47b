import { expect, test } from 'vitest';
import { textureImage } from './texture.ts';

function filterFor(x: number, y: number, rings: number) {
  const texture = {
    figure: 0.14,
    'figure-x': x,
    'figure-y': y,
    rings,
    fibre: 0.2,
    'fibre-x': 0.7,
    'fibre-y': 0.025,
  };
  return textureImage(
    Object.fromEntries(Object.entries(texture).map(([name, value]) => [`texture.${name}`, `${value}`])),
  );
}

test('rings that are drawn out flow across their length, whichever way the plank lies', () => {
  expect(filterFor(0.011, 0.0016, 10)).toContain("xChannelSelector='R'");
  expect(filterFor(0.0016, 0.011, 10)).toContain("yChannelSelector='R'");
});

test('brushed metal and hammered paint are not bent', () => {
  expect(filterFor(0.004, 0.05, 0) + filterFor(0.11, 0.11, 3)).not.toContain('feDisplacementMap');
});
