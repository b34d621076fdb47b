import { describe, expect, it } from 'vitest';
import { commands } from 'vitest/browser';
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
import { pointIn } from '../../tests/support/workbench.ts';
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

function tapScreen(game: RimHandle, at: Point) {
  for (const type of ['pointerdown', 'pointerup']) point(game, type, at);
}

/** As a touch screen reader does. */
function turnKnob(game: RimHandle, detents: number) {
  const [back, on] = inside(game, 'dt-rim-spinner').shadowRoot!.querySelectorAll('button');
  for (let click = 0; click < Math.abs(detents); click++) (detents > 0 ? on : back)!.click();
}

function tapKeys(...codes: string[]) {
  for (const code of codes) tapKey(code);
  frames.run(0.05);
}

function end(game: RimHandle, score: number) {
  finish(game as unknown as AnyGame, score);
}

/** Ends the run, and waits out the second in which a result hears nothing. */
function endAndWait(game: RimHandle, score: number) {
  end(game, score);
  frames.run(1.1);
}

const stored = (name: string) => JSON.parse(localStorage.getItem(`detent:rim:${name}`) ?? 'null');

async function said(game: RimHandle) {
  await game.element.updateComplete;
  return inside(game, '[role=status]').textContent;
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

  it('turns the claw a lane clockwise for each clockwise detent of the knob', async () => {
    const game = await playing();
    turnKnob(game, 5);
    turnKnob(game, -1);
    frames.run(0.5);
    // The circle's lanes count anticlockwise from the bottom.
    expect(game.hooks.state.claw.lane).toBe(12);
  });

  it('turns four lanes for a thumb that goes a quarter round the knob, and tells a screen reader', async () => {
    const game = await playing();
    const knob = inside(game, 'dt-rim-spinner');
    await commands.touch('touchStart', [pointIn(knob, 0.5, 0.2)]);
    for (const [x, y] of [
      [0.7, 0.3],
      [0.8, 0.5],
    ])
      await commands.touch('touchMove', [pointIn(knob, x, y)]);
    await commands.touch('touchEnd', []);
    await browserSettles();
    frames.run(0.5);
    const { ariaLabel, ariaValueNow } = knob.shadowRoot!.querySelector('[role=spinbutton]')!;
    expect([game.hooks.state.claw.lane, ariaLabel, ariaValueNow]).toEqual([12, 'Spinner', '4']);
  });

  it('takes the wheel and Page Up on the knob only once that has the focus', async () => {
    const game = await playing();
    const knob = inside(game, 'dt-rim-spinner');
    const control = knob.shadowRoot!.querySelector<HTMLElement>('[role=spinbutton]')!;
    const roll = () => control.dispatchEvent(new WheelEvent('wheel', { deltaY: -100, bubbles: true }));
    roll();
    control.focus();
    roll();
    control.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageUp', bubbles: true }));
    await browserSettles();
    expect(control.ariaValueNow).toBe('11');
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
    expect(game.hooks.state.level).toBe(9);
    tapKey('ArrowRight');
    tapKey('ArrowRight');
    tapScreen(game, { x: 0.6, y: 0.75 });
    tapKey('Space');
    expect(game.hooks.status).toBe('playing');
    expect(game.hooks.state).toMatchObject({ level: 5, startBonus: 16_000, score: 0 });
  });

  it('goes as high as the player has reached by playing', async () => {
    const game = await playing({ preset: 'tempest', level: 10 });
    expect(stored('reached')).toBeNull();
    game.hooks.state.waiting = [];
    game.hooks.state.spikes.fill(0);
    frames.run(4);
    expect(stored('reached')).toEqual({ version: 1, data: { tempest: 11 } });
    const next = await mounted({ preset: 'tempest' });
    tapKey('ArrowLeft');
    expect(next.hooks.state.level).toBe(11);
  });

  it('comes from the level option, as far as the game goes', async () => {
    expect((await playing({ level: 12 })).hooks.state.level).toBe(12);
    expect((await mounted({ preset: 'tempest', level: 500 })).hooks.state.level).toBe(98);
  });
});

describe('the menu', () => {
  it('chooses the game, the difficulty and the players, and keeps a best for each', async () => {
    const game = await mounted();
    tapKeys('KeyZ', 'ArrowRight', 'ArrowDown');
    turnKnob(game, 1);
    expect(await said(game)).toContain('Skill: Hard');
    tapKeys('Enter');
    expect([game.hooks.state.spikes.length, game.hooks.state.waiting.length]).toEqual([12, 14]);
    end(game, 700);
    expect(stored('best').data).toEqual({ 'tour-hard': 700 });
  });
});

describe('the result', () => {
  it('outlasts the clicks and keys of a player who is still fighting', async () => {
    const game = await playing();
    end(game, 4200);
    for (let moment = 0; moment < 15; moment++) {
      if (moment < 3) tapScreen(game, { x: 0, y: 0 });
      tapKeys('ArrowLeft', 'ArrowLeft', 'Space');
      frames.run(0.15);
    }
    expect([game.hooks.status, game.hooks.state.score]).toEqual(['over', 4200]);
  });

  it('is in the table at once, and takes initials from the keys, the knob or typing', async () => {
    const game = await playing();
    endAndWait(game, 4200);
    const entry = { id: expect.any(Number), table: 'tempest', score: 4200, level: 1 };
    expect(stored('scores')).toEqual({ version: 1, data: [{ ...entry, initials: 'AAA' }] });
    tapKeys('KeyR');
    turnKnob(game, 8);
    tapKeys('Space', 'ArrowRight', 'ArrowRight', 'Space');
    expect(stored('scores').data).toEqual([{ ...entry, initials: 'RIC' }]);
    expect(await said(game)).toBe('1981: Medium. 1, RIC, 4200');
    tapKeys('Enter');
    endAndWait(game, 5000);
    expect(stored('scores').data).toMatchObject([{ initials: 'RIC', score: 5000 }, { score: 4200 }]);
  });

  it('is not saved for a run that was loaded', async () => {
    const game = await playing();
    game.hooks.load({ ...game.hooks.state, phase: 'over', score: 9000 });
    expect(stored('scores')).toBeNull();
  });

  it("shows the first release's best scores, in a table with one bad entry", async () => {
    const best = '{"version":1,"data":{"tempest2000":48250,"tempest":300,"config":200}}';
    const good = { id: 1, table: 'tempest2000', initials: 'ABC', score: 900, level: 2 };
    localStorage.setItem('detent:rim:best', best);
    localStorage.setItem('detent:rim:scores', JSON.stringify({ version: 1, data: [{ id: 2 }, good] }));
    const game = await mounted();
    tapKeys('KeyX');
    expect(await said(game)).toBe('2000: Medium. 1, ---, 48250. 2, ABC, 900');
    expect(localStorage.getItem('detent:rim:best')).toBe(best);
  });
});

describe('two players', () => {
  function loseLife({ hooks }: RimHandle, score: number, lives: number) {
    Object.assign(hooks.state, { phase: 'dying', phaseSeconds: 1.59, score, lives });
    frames.run(1.2);
  }

  it('take turns, and both sign the table', async () => {
    const game = await playing({ players: 2 });
    loseLife(game, 800, 0);
    expect(await said(game)).toBe('Player 2. Press Space');
    tapKeys('Space');
    loseLife(game, 300, 0);
    expect(await said(game)).toContain('Player 1 wins. Score 800.');
    tapKeys('KeyO', 'KeyN', 'KeyE', 'Space', 'KeyT', 'KeyW', 'KeyO', 'Space');
    expect(await said(game)).toBe('2000: Medium. 1, ONE, 800. 2, TWO, 300');
  });

  it("keep one player's record when the game is paused in the other's turn", async () => {
    const game = await playing({ players: 2 });
    loseLife(game, 800, 2);
    game.hooks.pause();
    expect(stored('best').data).toEqual({ tempest2000: 800 });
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
      end(game, 400 - 100 * at);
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
