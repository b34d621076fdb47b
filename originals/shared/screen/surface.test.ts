import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Crystal } from './crystal.ts';
import { lettering, textWidth, wrapText } from './font.ts';
import { regularGlyphs, smallGlyphs } from './glyphs.ts';
import { createPalette, inks, pixelOf, type Ink } from './palette.ts';
import { enlarge, enlargementFor, gridProfile } from './scaling.ts';
import { sprite, turned } from './sprite.ts';
import { Surface, type Painter } from './surface.ts';

const colors = Object.fromEntries(
  inks.map((ink, index) => [ink, [index * 8, 0, 0]]),
) as unknown as Parameters<typeof createPalette>[0];
const palette = createPalette(colors, false);
const letters: Partial<Record<Ink, string>> = { glass: '.', red: 'r', blue: 'b', lit: '#' };
const flag = sprite('rb r.', { r: 'red', b: 'blue' });

function rowsOf({ pixels, width, height }: Surface) {
  const text = Array.from(pixels, (pixel) => letters[inks[(pixel & 255) / 8]!] ?? '?').join('');
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width)).join(' ');
}

function picture(width: number, height: number, painter: Painter) {
  const surface = new Surface(width, height, palette);
  surface.repaint(painter);
  return rowsOf(surface);
}

describe('sprites', () => {
  it.each([
    [{}, 'rb r.'],
    [{ flipX: true }, 'br .r'],
    [{ flipY: true }, 'r. rb'],
    [{ tint: 'lit' }, '## #.'],
    [{ swap: { red: 'blue', blue: 'red' } }, 'br b.'],
    [{ scale: 2 }, 'rr rr'],
  ] as const)('draws with %j', (options, expected) => {
    expect(picture(2, 2, (surface) => surface.sprite(flag, 0, 0, options))).toBe(expected);
  });

  it('outlines and turns', () => {
    expect(picture(4, 4, (surface) => surface.sprite(flag, 1, 1, { outline: 'lit' }))).toBe(
      '#### #rb# #r## ###.',
    );
    expect(
      picture(3, 1, (surface) => surface.sprite(turned(sprite('r . b', { r: 'red', b: 'blue' })), 0, 0)),
    ).toBe('b.r');
  });

  it('outlines any sprite, flipped or cut off, as eight copies of it would', async () => {
    const row = fc.stringMatching(/^[r.]{3}$/);
    const place = fc.integer({ min: -3, max: 5 });
    const flips = fc.record({ flipX: fc.boolean(), flipY: fc.boolean() });
    const property = fc.property(fc.tuple(row, row), place, place, flips, (rows, x, y, flip) => {
      const shape = sprite(rows, { r: 'red' });
      const byCopies = picture(5, 5, (surface) => {
        for (const dy of [-1, 0, 1])
          for (const dx of [-1, 0, 1]) surface.sprite(shape, x + dx, y + dy, { ...flip, tint: 'blue' });
        surface.sprite(shape, x, y, flip);
      });
      expect(picture(5, 5, (surface) => surface.sprite(shape, x, y, { ...flip, outline: 'blue' }))).toBe(
        byCopies,
      );
    });
    await fc.assert(property, { seed: 1 });
  });

  it('cuts off what falls outside, without wrapping round', () => {
    expect(picture(3, 2, (surface) => surface.sprite(flag, -1, 0))).toBe('b.. ...');
    expect(picture(3, 2, (surface) => surface.sprite(flag, 2, 1))).toBe('... ..r');
    expect(picture(3, 2, (surface) => surface.rect(2, -5, 9, 6, 'red'))).toBe('..r ...');
    expect(picture(3, 2, (surface) => surface.rect(-9, 0, 2, 2, 'red'))).toBe('... ...');
  });

  it('names the row at fault', () => {
    expect(() => sprite('rr r', { r: 'red' })).toThrow('row 2 (r) is 1 wide');
    expect(() => sprite('rx', { r: 'red' })).toThrow('"x"');
    expect(() => sprite('r', { r: 'rouge' as Ink })).toThrow('rouge is not a colour');
  });
});

describe('a surface', () => {
  it('draws frames, lines and discs', () => {
    expect(picture(3, 3, (surface) => surface.frame(0, 0, 3, 3, 'red'))).toBe('rrr r.r rrr');
    expect(picture(3, 3, (surface) => surface.line(2, 0, 0, 2, 'red'))).toBe('..r .r. r..');
    expect(picture(4, 4, (surface) => surface.disc(2, 2, 2, 'red'))).toBe('.rr. rrrr rrrr .rr.');
  });

  it('mixes a translucent colour with what is under it', () => {
    const surface = new Surface(
      1,
      1,
      createPalette({ ...colors, glass: [0, 100, 200], red: [200, 0, 100] }, false),
    );
    surface.repaint(() => surface.rect(0, 0, 1, 1, 'red', 0.5));
    expect(surface.pixels[0]).toBe(pixelOf([100, 50, 150]));
  });

  it('lights the middle of a pool most, in the colour of the light, and never in print', () => {
    const shine = (print: boolean) => {
      const surface = new Surface(
        12,
        1,
        createPalette({ ...colors, glass: [50, 50, 50], red: [255, 0, 0] }, print),
      );
      surface.repaint(() => surface.light(0, 0, 10, 'red'));
      return [0, 9, 11].map((x) => surface.pixels[x]);
    };
    expect(shine(false)).toEqual([122, 64, 50].map((red) => pixelOf([red, 50, 50])));
    expect(new Set(shine(true)).size).toBe(1);
  });

  it.each([
    { across: 4, down: 0 },
    { across: 0, down: 4 },
  ])('lights a line of lamps %j as it lights each alone', (step) => {
    const lit = (painter: Painter) => {
      const surface = new Surface(12, 12, palette);
      surface.repaint(painter);
      return surface.pixels;
    };
    const line = lit((surface) => surface.light(1, 1, 2, 'lit', 1, { count: 3, ...step }));
    const each = lit((surface) =>
      [0, 1, 2].forEach((lamp) => surface.light(1 + lamp * step.across, 1 + lamp * step.down, 2, 'lit')),
    );
    expect(line).toEqual(each);
    expect(line).not.toEqual(lit((surface) => surface.light(1, 1, 2, 'lit')));
  });

  it('adds the light of lamps that overlap', () => {
    const lit = (strength: number, count: number) => {
      const surface = new Surface(12, 12, palette);
      surface.repaint(() => surface.light(6, 6, 6, 'white', strength, { count, across: 0, down: 0 }));
      return surface.pixels;
    };
    expect(lit(0.5, 2)).toEqual(lit(1, 1));
    expect(lit(0.5, 2)).not.toEqual(lit(0.5, 1));
  });

  it('paints a layer again after a painter has thrown', () => {
    const surface = new Surface(1, 1, palette);
    const red: Painter = (layer) => layer.clear('red');
    surface.layer('map', 1, red);
    const broken: Painter = (layer) => (layer.clear('blue'), layer.clear('rouge' as Ink));
    expect(() => surface.layer('map', 2, broken)).toThrow('rouge');
    surface.repaint(() => surface.rect(0, 0, 1, 1, 'lit'));
    surface.layer('map', 1, red);
    expect(rowsOf(surface)).toBe('r');
  });

  it('shows glass for black, except in print', () => {
    expect(picture(1, 1, (surface) => surface.clear('black'))).toBe('.');
    const printed = new Surface(1, 1, createPalette(colors, true));
    printed.clear('black');
    expect(printed.pixels[0]).toBe(pixelOf(colors.black));
  });

  it('gives, picture after picture, what a new surface would, and the crystal misses no change', async () => {
    const [width, height] = [100, 50];
    const at = fc.integer({ min: -20, max: 110 });
    const shift = fc.constantFrom(0, 0, 0, -1, 33);
    const stroke = fc.tuple(fc.nat(5), at, at, shift, shift);
    const draw = (surface: Surface, [kind, x, y, left, top]: number[]) => {
      surface.origin = { x: left, y: top };
      [
        () => surface.rect(x, y, 40, 9, 'red', 0.5),
        () => surface.sprite(flag, x, y, { outline: 'lit', scale: 3 }),
        () => surface.light(x, y, 19, 'lit'),
        () => surface.clear('blue'),
        () => surface.layer('map', 'same', (layer) => layer.line(0, 0, 99, 49, 'lit')),
        () => surface.layer('map', x, (layer) => layer.rect(x, 0, 5, 50, 'red')),
      ][kind]();
    };
    const property = fc.property(fc.array(fc.array(stroke, { maxLength: 4 }), { minLength: 2 }), (frames) => {
      const kept = new Surface(width, height, palette);
      const [told, untold] = [new Crystal(width, height), new Crystal(width, height)];
      for (const strokes of frames) {
        const painter: Painter = (surface) => strokes.forEach((each) => draw(surface, each));
        const fresh = new Surface(width, height, palette);
        fresh.repaint(painter);
        told.follow(kept.pixels, 1 / 60, kept.repaint(painter));
        untold.follow(fresh.pixels, 1 / 60);
        expect([kept.pixels.join(), told.pixels.join()]).toEqual([fresh.pixels.join(), untold.pixels.join()]);
        expect(told.settled).toBe(untold.settled);
      }
    });
    await fc.assert(property, { seed: 1 });
  });

  it('reports only the tiles that a moving mark leaves and enters', () => {
    const surface = new Surface(128, 32, palette);
    surface.repaint(() => surface.rect(1, 1, 2, 2, 'red'));
    expect(surface.repaint(() => surface.rect(70, 1, 2, 2, 'red'))).toEqual([
      { x: 0, y: 0, width: 32, height: 16 },
      { x: 64, y: 0, width: 32, height: 16 },
    ]);
  });

  it('scrolls over a layer that is larger than itself', () => {
    const scrolled = picture(3, 2, (surface) => {
      surface.origin = { x: -5, y: -3 };
      surface.layer('world', 1, (layer) => layer.sprite(flag, 6, 3), { width: 8, height: 5 });
    });
    expect(scrolled).toBe('.rb .r.');
  });

  it('paints a layer once for each key, and moves it with the origin', () => {
    const surface = new Surface(2, 2, palette);
    const painter = vi.fn<Painter>((layer) => layer.sprite(flag, 0, 0));
    surface.layer('map', 1, painter);
    surface.origin = { x: 1, y: -1 };
    surface.layer('map', 1, painter);
    expect([rowsOf(surface), painter.mock.calls.length]).toEqual(['.r ..', 1]);
    surface.layer('map', 2, painter);
    expect(painter).toHaveBeenCalledTimes(2);
  });
});

describe('the font', () => {
  it('has tall capitals of 9 rows, as wide as the regular ones', () => {
    const tall = picture(5, 10, (surface) => surface.text('T', 0, 0, { font: 'tall' }));
    expect(tall).toBe(`##### ${'..#.. '.repeat(8)}.....`);
  });

  it.each([
    [regularGlyphs, 7],
    [smallGlyphs, 5],
  ])('has even, distinct glyphs', (glyphs, height) => {
    const drawings = Object.values(glyphs);
    for (const drawing of drawings) expect(sprite(drawing, { '#': 'lit' }).height).toBe(height);
    expect(new Set(drawings).size).toBe(drawings.length);
  });

  it('puts the top of a capital at y, and aligns', () => {
    const small = picture(4, 5, (surface) => surface.text('7', 4, 0, { font: 'small', align: 'right' }));
    expect(small).toBe('.### ...# ...# ..#. ..#.');
  });

  it('sets lower case as capitals, and accents above them', () => {
    expect(lettering('it’s')).toEqual(lettering("IT'S"));
    expect(picture(5, 3, (surface) => surface.text('ö', 0, 2))).toBe('.#.#. ..... .###.');
  });

  it('wraps within the width and loses nothing', async () => {
    const property = fc.property(
      fc.stringMatching(/^[a-z0-9 ]{0,60}$/),
      fc.integer({ min: 5, max: 90 }),
      (text, width) => {
        const lines = wrapText(text, width);
        for (const line of lines) expect(textWidth(line)).toBeLessThanOrEqual(width);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      },
    );
    await fc.assert(property, { seed: 1 });
    expect(wrapText('one two six', 45)).toEqual(['one two', 'six']);
  });
});

describe('the crystal', () => {
  const [white, black] = [pixelOf([255, 255, 255]), pixelOf([0, 0, 0])];

  it.each([30, 60, 240])('leaves a trace that is gone within a fifth of a second at %i Hz', (hertz) => {
    const crystal = new Crystal(1, 1);
    crystal.follow(Int32Array.of(white), Infinity);
    crystal.follow(Int32Array.of(black), 1 / hertz);
    expect(crystal.settled).toBe(false);
    expect(crystal.pixels[0]! & 255).toBeCloseTo(255 * Math.exp(-1 / hertz / 0.026), -0.7);
    for (let frame = 1; frame < hertz / 5; frame++) crystal.follow(Int32Array.of(black), 1 / hertz);
    expect([crystal.settled, crystal.pixels[0]]).toEqual([true, black]);
  });

  it('finds every change in a row, however wide it is and wherever they lie', async () => {
    const [dark, bright] = [pixelOf([0, 0, 0]), pixelOf([200, 0, 0])];
    const property = fc.property(
      fc.integer({ min: 1, max: 21 }),
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
      (width, picks) => {
        const changed = picks.map((pick) => pick % width);
        const [crystal, row] = [new Crystal(width, 1), new Int32Array(width).fill(dark)];
        crystal.follow(row, Infinity);
        for (const x of changed) row[x] = bright;
        const x = Math.min(...changed);
        expect(crystal.follow(row, Infinity)).toEqual([
          { x, y: 0, width: Math.max(...changed) + 1 - x, height: 1 },
        ]);
        expect(crystal.pixels).toEqual(row);
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  it('reports only what changed', () => {
    const crystal = new Crystal(8, 20);
    const frame = new Int32Array(160).fill(black);
    crystal.follow(frame, Infinity);
    expect(crystal.follow(frame, 0.01)).toEqual([]);
    frame[17 * 8 + 3] = white;
    expect(crystal.follow(frame, 0.01)).toEqual([{ x: 3, y: 16, width: 1, height: 4 }]);
  });
});

describe('scaling', () => {
  it.each([1, 2, 3, 4, 5, 6, 7])('enlarges a patch %i times, and writes nothing outside it', (times) => {
    const source = Int32Array.from({ length: 12 }, (_, at) => at + 1);
    const target = new Int32Array(12 * times * times);
    enlarge(source, 4, { x: 1, y: 1, width: 2, height: 1 }, target, times);
    const expected = target.map((_, at) => {
      const [x, y] = [Math.floor(at / times) % 4, Math.floor(at / (4 * times * times))];
      return y === 1 && (x === 1 || x === 2) ? source[4 * y + x]! : 0;
    });
    expect(target).toEqual(expected);
  });

  it('draws a grid with no slow beat at any pitch', () => {
    for (let length = 200; length < 2000; length += 37) {
      const profile = gridProfile(length, 200);
      // Moiré is any wave longer than two cells.
      for (let waves = 1; waves < 100; waves++) {
        const turn = (2 * Math.PI * waves) / length;
        const strength = profile.reduce((sum, cover, at) => sum + cover * Math.cos(turn * (at + 0.5)), 0);
        expect(Math.abs(strength) / length).toBeLessThan(1e-6);
      }
    }
    expect(Math.max(...gridProfile(800, 200)) - Math.min(...gridProfile(800, 200))).toBeGreaterThan(0.4);
  });

  it('keeps the edge of a pixel under two device pixels wide', () => {
    for (let pitch = 0.5; pitch < 12; pitch += 0.13) {
      expect(pitch / enlargementFor(pitch, 640 * 400)).toBeLessThanOrEqual(1.6);
    }
    expect(enlargementFor(3, 224 * 200)).toBe(3);
  });
});
