import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { colorObject, readColor } from './color.ts';

it.each([
  '#663399',
  '639',
  ' #663399FF; ',
  'RebeccaPurple',
  '0xFF663399',
  'RGB(102, 51, 153)',
  'rgba( 102 , 51 , 153 , 1 )',
  'rgb(40% 20% 60% / 100%)',
  'HSL(270DEG 50% 40%)',
  'hsla(0.75turn, 50%, 40%, 1)',
  'hwb(270 20% 40%)',
  'lab(32.39 38.42 -47.69)',
  'lch(32.39% 61.24 308.86)',
  'OKLCH(44.03% 0.1603 303.37)',
  'oklab(0.4403 0.0882 -0.1339)',
  'color(display-p3 0.3737 0.2103 0.5791)',
  '270 50% 40%',
  'rgb(calc(51 * 2) 51 153)',
  'Color-Mix(in srgb, #cc6633, #0000ff)',
  'color-mix(in hsl, hsl(240 50% 40%) 75%, hsl(0 50% 40%))',
  'hsl(from #996633 calc(h + 240) s l)',
  'rgb(from color-mix(in oklch, #336699, #336699) g r b)',
  { colorSpace: 'srgb', components: [0.4, 0.2, 0.6], hex: '#000000' },
  { colorSpace: 'srgb', components: [102, 51, 153] },
  { colorSpace: 'srgb-linear', components: [0.1329, 0.0331, 0.3185] },
  { colorSpace: 'hsl', components: [270, 50, 40] },
  { colorSpace: 'hwb', components: [270, 20, 40] },
  { colorSpace: 'lab', components: [32.39, 38.42, -47.69] },
  { colorSpace: 'oklch', channels: [0.4403, 0.1603, 303.37] },
  { colorSpace: 'xyz-d65', components: [0.1241, 0.0749, 0.3093] },
  { r: 0.4, g: 0.2, b: 0.6, a: 1 },
  { r: 102, g: 51, b: 153 },
  { h: 270, s: '50%', l: '40%' },
  { hex: '#663399' },
])('reads %j', (value) => {
  expect(readColor(value)).toEqual({ hex: '#663399', alpha: 1, clipped: false });
});

it('reads a missing component as zero, and reports alpha and clipping', () => {
  expect(readColor({ colorSpace: 'hsl', components: ['none', 0, 100] })?.hex).toBe('#ffffff');
  expect(readColor('rgb(none 255 0 / 50%)')).toEqual({ hex: '#00ff00', alpha: 0.5, clipped: false });
  expect(readColor('color(display-p3 1 0 0)')).toEqual({ hex: '#ff0000', alpha: 1, clipped: true });
});

it.each([
  '',
  '#12345',
  'rgb(',
  'rgb(1 2)',
  'color(',
  'constructor',
  'currentcolor',
  'color-mix(in srgb, red',
  'color-mix(in srgb, bogus, red)',
  'color-mix(in srgb, currentcolor, red)',
  'rgb(1 2 3 / var(--a))',
  'light-dark(red, blue)',
  639,
  null,
  {},
])('finds no colour in %j', (value) => {
  expect(readColor(value)).toBeUndefined();
});

it('gives back every colour that it writes', async () => {
  await fc.assert(
    fc.property(fc.nat(0xffffff), (number) => {
      const hex = `#${number.toString(16).padStart(6, '0')}`;
      expect(readColor({ ...colorObject(hex), hex: undefined })?.hex).toBe(hex);
    }),
    { seed: 1 },
  );
});
