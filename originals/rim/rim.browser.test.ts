import { describe, expect, it } from 'vitest';
import {
  browserSettles,
  finish,
  frames,
  inside,
  sendKey,
  tapKey,
  useStage,
  type AnyGame,
} from '../../tests/support/games.ts';
import {
  createPilot,
  createRimShooter,
  generateWeb,
  tempest2000Preset,
  tempestPreset,
  webPoint,
  webView,
  withWebs,
} from './engine/index.ts';
import type { Point } from './engine/index.ts';
import { mount, type RimHandle, type RimOptions } from './index.ts';
import { restingCamera } from './screen/stage.ts';

const stage = useStage();

async function mounted(options: RimOptions = {}) {
  const game = mount(stage, { seed: 7, ...options });
  game.element.focus();
  await browserSettles();
  frames.run(0.05);
  return game;
}

async function playing(options: RimOptions = { preset: 'tempest' }) {
  const game = await mounted(options);
  tapKey('Enter');
  return game;
}

function point(game: RimHandle, type: string, { x, y }: Point) {
  const screen = inside(game, 'dt-vector-screen');
  const { left, top, width } = screen.getBoundingClientRect();
  const at = { clientX: left + ((x + 1) * width) / 2, clientY: top + ((y + 1) * width) / 2 };
  screen.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, composed: true }));
}

function overLane(lane: number): Point {
  const { x, y } = webPoint(webView(tempestPreset().webs[0]!), lane, 0.1);
  const { zoom, shift } = restingCamera;
  return { x: x * zoom + shift.x, y: y * zoom + shift.y };
}

describe('controls', () => {
  it('moves a lane for each key tap, fires on Space and zaps on Z', async () => {
    const { hooks } = await playing();
    for (const code of ['ArrowRight', 'KeyD', 'KeyD', 'KeyA']) {
      tapKey(code);
      frames.run(0.3);
    }
    sendKey('keydown', 'Space');
    tapKey('KeyZ');
    frames.run(0.05);
    expect(hooks.state).toMatchObject({ claw: { lane: 2 }, shots: [{ lane: 2 }], zaps: 1 });
  });

  it('counts every tap that falls inside one slow frame', async () => {
    const { hooks } = await playing();
    for (const code of ['KeyD', 'KeyD', 'KeyA', 'KeyD', 'KeyD']) tapKey(code);
    frames.run(0.8);
    expect(hooks.state.claw.lane).toBe(3);
  });

  it('goes right for the right key on a web that was drawn the other way', async () => {
    const line = generateWeb({ shape: 'line' });
    const { hooks } = await playing({
      config: withWebs(tempestPreset(), [{ ...line, points: line.points.toReversed() }]),
    });
    tapKey('ArrowRight');
    frames.run(0.3);
    expect(hooks.state.claw.lane).toBe(7);
  });

  it('turns a lane for each detent of the knob', async () => {
    const game = await playing();
    const knob = inside<HTMLElementTagNameMap['dt-knob']>(game, 'dt-knob');
    for (const value of [3, 5, 4]) {
      knob.value = value;
      knob.dispatchEvent(new Event('input'));
    }
    frames.run(0.5);
    expect(game.hooks.state.claw.lane).toBe(4);
  });

  it('follows a pointer, fires while it is down, and lets a key take over', async () => {
    const game = await playing();
    point(game, 'pointermove', overLane(11));
    frames.run(0.4);
    expect(game.hooks.state).toMatchObject({ claw: { lane: 11 }, shots: [] });
    point(game, 'pointerdown', overLane(11));
    point(game, 'pointerup', overLane(11));
    tapKey('ArrowRight');
    frames.run(0.5);
    expect(game.hooks.state).toMatchObject({ claw: { lane: 12 }, shots: [{ lane: 11 }] });
  });

  it('steers among the rings by key and by pointer', async () => {
    const [source, pilot] = [createRimShooter(tempest2000Preset()), createPilot()];
    source.state.warpTokens = 3;
    source.state.waiting = [];
    while (source.state.phase !== 'bonus') source.step(pilot(source));
    const game = await playing({});
    game.hooks.load(source.state);
    sendKey('keydown', 'ArrowUp');
    frames.run(0.2);
    sendKey('keyup', 'ArrowUp');
    expect(game.hooks.state.bonus).toMatchObject({ x: 0, y: expect.closeTo(-0.3, 1) });
    point(game, 'pointermove', { x: 0.37, y: 0.37 });
    frames.run(1);
    expect(game.hooks.state.bonus).toMatchObject({ x: expect.closeTo(0.5, 1), y: expect.closeTo(0.5, 1) });
  });
});

describe('the start level', () => {
  it('is picked by key or by tap, round from either end, and pays its bonus', async () => {
    const game = await mounted({ preset: 'tempest' });
    tapKey('ArrowLeft');
    expect(game.hooks.state.level).toBe(81);
    tapKey('ArrowRight');
    tapKey('ArrowRight');
    point(game, 'pointerdown', { x: 0.6, y: 0.75 });
    point(game, 'pointerup', { x: 0.6, y: 0.75 });
    tapKey('Space');
    expect(game.hooks.status).toBe('playing');
    expect(game.hooks.state).toMatchObject({ level: 5, startBonus: 16_000, score: 0 });
  });

  it('comes from the level option, as far as the game goes', async () => {
    expect((await playing({ level: 12 })).hooks.state.level).toBe(12);
    expect((await mounted({ preset: 'tempest', level: 500 })).hooks.state.level).toBe(98);
  });
});

describe('options', () => {
  it('keep the run for a look, and end it for a preset', async () => {
    const game = await playing();
    game.update({ look: 'neon' });
    expect(game.hooks.status).toBe('playing');
    game.update({ preset: 'tempest2000' });
    expect([game.hooks.status, game.hooks.state.spikes.length]).toEqual(['waiting', 9]);
  });

  it('keep a best score for each preset and each named config, under names that must not change', async () => {
    const game = await mounted();
    const choices: RimOptions[] = [
      {},
      { preset: 'tempest' },
      { config: { levelEnd: 'gone' } },
      { config: { superzapper: null }, storage: 'hive' },
    ];
    choices.forEach((options, at) => {
      game.update(options);
      game.hooks.start();
      finish(game as unknown as AnyGame, 400 - 100 * at);
    });
    expect(['detent:rim:best', 'detent:hive:rim:best'].map((key) => localStorage.getItem(key))).toEqual([
      '{"version":1,"data":{"tempest2000":400,"tempest":300,"config":200}}',
      '{"version":1,"data":{"config":100}}',
    ]);
  });

  it("keep a config's best score when its rules change", async () => {
    localStorage.setItem('detent:rim:best', '{"version":1,"data":{"config":4321}}');
    const game = await mounted({ config: tempestPreset({ difficulty: 'hard' }) });
    expect(Number(Reflect.get(inside(game, "[label='Best']"), 'value'))).toBe(4321);
  });

  it('name a bad field of a config, and a colour that is none', () => {
    const config = tempestPreset();
    config.palettes.red!.enemies.tanker = 'blu';
    expect(() => mount(stage, { config })).toThrow(
      'options.config.palettes.red.enemies.tanker must be an art token or a CSS colour',
    );
    expect(() => mount(stage, { config: { levels: [] } })).toThrow('options.config.levels must be a list');
  });

  it("announce the engine's messages in the page's own words", async () => {
    const game = await playing({ messages: { level: 'Stufe {value}' } });
    frames.run(0.05);
    expect(inside(game, '[role=status]').textContent).toContain('Stufe 1');
  });
});
