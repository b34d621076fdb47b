import { describe, expect, it } from 'vitest';
import { run, sketched } from '../../../tests/support/tamp.ts';
import { createPalette, inks } from '../../shared/screen/palette.ts';
import { Surface, type Painter } from '../../shared/screen/surface.ts';
import { createTamp, type Tamp } from '../engine/index.ts';
import { paintBanner } from './banner.ts';
import { screenHeight, screenWidth } from './places.ts';
import { joltOf, paintScene } from './scene.ts';

const colors = Object.fromEntries(inks.map((ink, index) => [ink, [index * 9, 250 - index * 9, 40]]));

function painted(painter: Painter) {
  const surface = new Surface(screenWidth, screenHeight, createPalette(colors as never, false));
  surface.repaint(painter);
  return surface.pixels;
}

const picture = ({ state }: Tamp, calm: boolean) =>
  painted((surface) => paintScene(surface, state, 0, calm)).join();

function distinctPictures(game: Tamp, steps: number, calm: boolean) {
  return new Set(Array.from({ length: steps }, () => (game.step(), picture(game, calm)))).size;
}

describe('the picture', () => {
  it('gives away nothing that a brick hides, until the hatch opens', () => {
    const [game, emptied] = [createTamp(), createTamp()];
    emptied.state.finds = [];
    Object.assign(emptied.state.hatch, { x: 3, y: 0 });
    expect(picture(emptied, false) === picture(game, false)).toBe(true);
    game.state.hatch.open = true;
    expect(picture(emptied, false) === picture(game, false)).toBe(false);
  });

  it('jolts by one pixel for a blast, and comes back', () => {
    const game = sketched('@', '', '....*');
    const jolts = [149, 1, 3, 3].map((steps) => (run(game, steps), joltOf(game.state)));
    expect(jolts.map(({ x, y }) => Math.abs(x) + Math.abs(y))).toEqual([0, 1, 1, 0]);
  });

  it.each([
    [false, 29],
    [true, 1],
  ])('with reduced motion %s, has %i pictures of a blast and its points', (calm, count) => {
    const game = sketched('@#', '#', '....*#', '', '', '', '........B');
    run(game, 150);
    expect(distinctPictures(game, 29, calm)).toBe(count);
  });

  it('under reduced motion changes only the length of a fuse, and its band', () => {
    const game = sketched('@#', '#', '....*', '', '', '', '........B');
    run(game, 100);
    expect(distinctPictures(game, 49, true)).toBe(4);
  });

  it.each([
    [false, 19],
    [true, 2],
  ])('with reduced motion %s, has %i pictures of the climb down the hatch', (calm, count) => {
    const game = sketched('@H');
    run(game, 20, { right: true });
    game.state.awards = [];
    expect(game.state.phase).toBe('cleared');
    expect(distinctPictures(game, 100, calm)).toBe(count);
  });

  it.each([7, 10, 14])('under reduced motion keeps the water, gas and fire of level %i still', (level) => {
    const game = createTamp({ level, campaign: true });
    game.state.wanderers = [];
    game.state.hatch.open = true;
    for (const brazier of game.state.seam!.braziers) brazier.lit = true;
    const pictures = (calm: boolean) => new Set([1, 2].map(() => (run(game, 20), picture(game, calm)))).size;
    expect([pictures(true), pictures(false)]).toEqual([1, 2]);
  });

  it('leaves the mine as it was under the ending, which fades in over it', () => {
    const game = createTamp({ level: 15, campaign: true });
    game.load({ ...game.state, phase: 'cleared', phaseAge: 119 });
    const before = picture(game, false);
    game.step();
    expect([game.state.phase, picture(game, false) === before]).toEqual(['ending', true]);
  });

  it('shows nothing of a wanderer in the dark, until it turns toward the lamp', () => {
    const game = createTamp({ level: 13, campaign: true });
    const [wanderer] = game.state.wanderers.splice(0);
    const empty = picture(game, false);
    game.state.wanderers = [{ ...wanderer!, x: 8, y: 0, heading: 'right' }];
    expect(picture(game, false) === empty).toBe(true);
    game.state.wanderers[0]!.heading = 'left';
    expect(picture(game, false) === empty).toBe(false);
  });

  it.each(['Pause', 'Appuyez sur le bouton de démarrage pour commencer'])(
    'keeps "%s" on the screen',
    (words) => {
      const pixels = painted((surface) => paintBanner(surface, { words, shown: 1, low: true }));
      const columns = Array.from(pixels.keys())
        .filter((at) => pixels[at] !== pixels[0])
        .map((at) => at % screenWidth);
      expect(Math.min(...columns)).toBeGreaterThan(4);
      expect(Math.max(...columns)).toBeLessThan(screenWidth - 4);
      expect(columns.length).toBeGreaterThan(1000);
    },
  );
});
