import { expect, it } from 'vitest';
import type { Rgb } from '../../../kit/controllers/token-reader.ts';
import { art, type ArtColor } from '../../../tokens/generated/variables.ts';
import { finishes, finishTokens } from '../../../tokens/index.ts';
import { createPalette, pixelOf } from './palette.ts';
import { Surface } from './surface.ts';
import { untinted } from './untint.ts';

const rgbOf = (text: string) =>
  /#(..)(..)(..)/
    .exec(text)!
    .slice(1)
    .map((hex) => parseInt(hex, 16)) as unknown as Rgb;
const artBy = (valueOf: (name: ArtColor) => string) =>
  Object.fromEntries(Object.keys(art).map((name) => [name, rgbOf(valueOf(name as ArtColor))])) as Record<
    ArtColor,
    Rgb
  >;
const artOf = (finish: (typeof finishes)[number]) => artBy((name) => finishTokens[finish][`art.${name}`]);
const tinted = finishes.filter((finish) => Number(finishTokens[finish]['material.tint']) > 0);

it.each(tinted)("takes %s's tint off every colour", (finish) => {
  expect(untinted(artOf(finish))).toEqual(artBy((name) => art[name]));
});

it("leaves a page's own colour alone", () => {
  expect(untinted({ ...artOf('phosphor'), red: [255, 0, 255] }).red).toEqual([255, 0, 255]);
});

it('tints the scenery of a picture, and not its actors', () => {
  const colors = { ...artOf('phosphor'), glass: [0, 0, 0], lit: [0, 255, 0] } as const;
  const surface = new Surface(3, 1, createPalette(colors, false, true));
  surface.rect(0, 0, 1, 1, 'red');
  surface.actors(() => surface.rect(1, 0, 1, 1, 'red'));
  surface.rect(2, 0, 1, 1, 'red');
  expect(colors.red).not.toEqual([220, 81, 76]);
  expect([...surface.pixels]).toEqual([colors.red, [220, 81, 76] as const, colors.red].map(pixelOf));
});
