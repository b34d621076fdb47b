import { afterEach, describe, expect, it } from 'vitest';
import '../../../tokens/generated/tokens.css';
import { browserSettles } from '../../../tests/support/games.ts';
import {
  createRimShooter,
  generateWeb,
  tempest2000Preset,
  tempestPreset,
  withWebs,
} from '../engine/index.ts';
import type { RimConfig, RimShooter } from '../engine/index.ts';
import { Effects } from './effects.ts';
import { outlineOf } from './outlines.ts';
import { drawPlay } from './pages.ts';
import type { Subject } from './picture.ts';
import { Drawing } from '../../shared/screen/vectors/drawing.ts';
import '../../shared/screen/vectors/vector-panel.ts';

afterEach(() => document.querySelectorAll('dt-vector-screen').forEach((screen) => screen.remove()));

/** Gives a function that draws a subject and returns the pixels of the lines and of the glow. */
async function screenIn(finish = 'aluminium', volume = 'tactile') {
  const screen = document.body.appendChild(document.createElement('dt-vector-screen'));
  screen.style.width = '288px';
  Object.assign(screen.dataset, { finish, volume });
  await browserSettles();
  const read = (selector: string) => {
    const copy = new OffscreenCanvas(288, 288).getContext('2d', { willReadFrequently: true })!;
    copy.drawImage(screen.shadowRoot!.querySelector<HTMLCanvasElement>(selector)!, 0, 0);
    return copy.getImageData(0, 0, 288, 288).data;
  };
  return (game: RimShooter, subject: Partial<Subject> = {}, message = '') => {
    const drawing = new Drawing();
    drawPlay(drawing, { game, look: 'vector', ...subject }, message);
    screen.show(drawing);
    const [sharp, soft] = [read('.sharp'), read('.soft')];
    const digest = [sharp, soft]
      .map((pixels) => pixels.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0))
      .join();
    const isLit = new Set(new Uint32Array(soft.buffer).filter(Boolean)).size > 1;
    return { sharp, isLit, digest };
  };
}

function midLevel(config: Partial<RimConfig> = {}, level = 5) {
  const game = createRimShooter(config);
  game.reset(level);
  for (let step = 0; step < 230; step++) game.step({ fire: step > 200 });
  return game;
}

it('draws the same moment the same, whatever came before', async () => {
  const draw = await screenIn();
  const game = midLevel(tempest2000Preset());
  const first = draw(game, { look: 'neon' }).digest;
  expect(draw(game).digest).not.toBe(first);
  expect(draw(game, { look: 'neon' }).digest).toBe(first);
});

it('lets the glow trail by one quick frame, and asks for another in which to catch up', async () => {
  await screenIn();
  const screen = document.querySelector('dt-vector-screen')!;
  const gaps = [Infinity, 1 / 60, 1 / 60, 1 / 60, 0, 1 / 30];
  expect(gaps.map((seconds) => screen.show(new Drawing(), seconds))).toEqual([
    false,
    true,
    false,
    true,
    false,
    false,
  ]);
});

it('gives every kind of the presets an outline of its own', () => {
  const outlines = Object.entries(tempest2000Preset().kinds).map(([name, kind]) =>
    JSON.stringify(outlineOf(name, kind)),
  );
  expect(new Set(outlines).size).toBe(12);
});

it('follows every field of a palette, a web and an outline', async () => {
  const draw = await screenIn();
  const changes: ((config: RimConfig) => unknown)[] = [
    () => {},
    ...(['web', 'claw', 'shot', 'spike', 'text'] as const).map(
      (part) => (config: RimConfig) => (config.palettes.blue![part] = 'rgb(200 10 90)'),
    ),
    (config) => (config.palettes.blue!.web = null),
    (config) => (config.palettes.blue!.enemies.flipper = 'lime'),
    (config) => (config.kinds.flipper!.outline = [[-1, 0, 1, 0]]),
    (config) => (config.webs[4]!.far = 0.4),
    (config) => (config.webs[4]!.eye.x = 1),
    (config) => (config.webs[4]!.points[3]!.x += 1),
  ];
  const digests = changes.map((change) => {
    const config = tempestPreset();
    change(config);
    return draw(midLevel(config), {}, 'Level 5').digest;
  });
  expect(new Set(digests).size).toBe(changes.length);
});

it('writes other scripts in the label font', async () => {
  const [draw, game] = [await screenIn(), midLevel()];
  const digests = ['', 'Уровень 5', 'Épreuve 5'].map((message) => draw(game, {}, message).digest);
  expect(new Set(digests).size).toBe(3);
});

it('draws a web of 256 lanes', async () => {
  const config = withWebs(tempestPreset(), [generateWeb({ shape: 'spiral', lanes: 256 })]);
  expect((await screenIn())(midLevel(config), { look: 'neon' }).sharp.some(Boolean)).toBe(true);
});

describe('finishes', () => {
  it('glow when tactile, and not when quiet', async () => {
    expect((await screenIn())(midLevel()).isLit).toBe(true);
    expect((await screenIn('aluminium', 'quiet'))(midLevel()).isLit).toBe(false);
  });

  it('tint the web, and leave the claw and the enemies their own colours', async () => {
    const [plain, tinted] = [await screenIn(), await screenIn('phosphor')];
    const isTinted = (web: string | null) => {
      const config = tempestPreset();
      config.palettes.blue!.web = web;
      const game = midLevel(config);
      game.state.phase = 'over';
      const [one, other] = [plain(game).sharp, tinted(game).sharp];
      return one.some((byte, at) => byte !== other[at]);
    };
    expect([isTinted('blue'), isTinted(null)]).toEqual([true, false]);
  });

  /** The lightness of each pixel that is wholly inked. */
  function solidInk(pixels: Uint8ClampedArray) {
    const solid: number[] = [];
    for (let at = 0; at < pixels.length; at += 4) {
      if (pixels[at + 3]! > 200)
        solid.push(0.25 * pixels[at]! + 0.65 * pixels[at + 1]! + 0.1 * pixels[at + 2]!);
    }
    return solid;
  }

  it.each(['vector', 'neon'] as const)('print %s on paper in ink that reads, with no light', async (look) => {
    const game = midLevel();
    game.state.phase = 'over';
    const { sharp, isLit } = (await screenIn('paper'))(game, { look }, 'Level 5');
    expect(solidInk(sharp).length).toBeGreaterThan(1000);
    expect(Math.max(...solidInk(sharp))).toBeLessThan(115);
    expect(isLit).toBe(false);
  });

  it('print the claw in solid colour, which nothing else is', async () => {
    const { sharp } = (await screenIn('paper'))(createRimShooter());
    expect(solidInk(sharp).filter((lightness) => lightness > 180).length).toBeGreaterThan(60);
  });
});

describe('reduced motion', () => {
  /** Whether the picture changes as time passes while nothing on the web moves. */
  async function moves(game: RimShooter, subject: Partial<Subject>) {
    const draw = await screenIn();
    const before = draw(game, { look: 'neon', ...subject }).digest;
    game.state.steps += 7;
    game.state.phaseSeconds += 7 / 60;
    game.state.zapSeconds *= 0.4;
    return draw(game, { look: 'neon', ...subject }).digest !== before;
  }

  const moments: Record<string, (game: RimShooter) => void> = {
    backdrop: () => {},
    swoop: (game) => game.reset(3),
    superzapper: (game) => game.step({ zap: true }),
    death(game) {
      while (game.state.phase !== 'dying') game.step();
    },
  };

  it.each(Object.keys(moments))('stills the %s', async (name) => {
    const results = [];
    for (const reducedMotion of [false, true]) {
      const [game, effects] = [midLevel(tempest2000Preset(), 18), new Effects()];
      game.drain();
      moments[name]!(game);
      for (const event of game.drain().slice(-30)) if (name !== 'death') effects.note(event, game);
      results.push(await moves(game, { effects, reducedMotion }));
    }
    expect(results).toEqual([true, false]);
  });
});
