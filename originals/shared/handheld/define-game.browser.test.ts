/** What the handheld offers a game's author, tried with the smallest game that there can be. */
import { describe, expect, it, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { browserSettles, frames, inside, sendKey, tapKey, useStage } from '../../../tests/support/games.ts';
import { partOf, pointIn, stepIntervals } from '../../../tests/support/workbench.ts';
import { createEngine, integer } from '../engine/index.ts';
import { ask, defineGame, directionControls, dots, dpad, key, numberFromText, stick } from '../game.ts';

const stage = useStage();
let count = 0;

const engine = () =>
  createEngine({
    stepSeconds: 0.05,
    inputs: { up: 'held', right: 'held', down: 'held', left: 'held', boost: 'delta' },
    start: () => ({ phase: 'playing', boost: 0 }),
    step: (state, { boost = 0 }) => void (state.boost += boost),
    checkState: (state) => state,
  });

const basics = {
  messages: { title: 'Toy', help: 'Nothing to do.', fire: 'Fire' },
  controls: directionControls((direction) => ({ [direction]: true })),
  engine,
  screen: dots(10, 10),
};

async function toy(program = () => ({}), more = {}) {
  let game;
  const setup = (given) => ({ layout: () => ({}), draw() {}, ...program((game = given)) });
  const handle = defineGame({ ...basics, tag: `toy-${++count}`, setup, ...more }).mount(stage);
  handle.element.focus();
  await browserSettles();
  frames.run(0.1);
  return { ...handle, game, find: (selector) => inside(handle, selector) };
}

/** `x` and `y` are shares of the element's size. */
function point(element, type, x, y, pointerId = 7) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const at = { clientX: left + x * width, clientY: top + y * height };
  element.dispatchEvent(new PointerEvent(type, { pointerId, ...at, bubbles: true, composed: true }));
}

async function touch(element) {
  await commands.touch('touchStart', [pointIn(element)]);
  await commands.touch('touchEnd', []);
}

/** Returns a function that presses one of its buttons and lets it go. */
function plugInGamepad() {
  stepIntervals();
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  vi.spyOn(navigator, 'getGamepads').mockReturnValue([{ index: 0, mapping: 'standard', buttons, axes: [] }]);
  dispatchEvent(new Event('gamepadconnected'));
  return (button) => {
    for (const pressed of [true, false]) {
      buttons[button].pressed = pressed;
      vi.advanceTimersToNextTimer();
    }
  };
}

it.each([
  [{ tag: 'toy' }, /tag must be a lower-case name with a hyphen/],
  [{ messages: { title: 'Toy' } }, /messages.help must be text/],
  [{ screen: dots }, /screen must be the result of/],
  [{ options: { title: {} } }, /An option must be .* not "title"/],
  [{ options: { lives: { check: integer } } }, /options.lives.check must be a check, such as number\(\)/],
  [{ saves: { best: {} } }, /A save must be .* not "best"/],
  [{ scenes: { menu: { controls: ['choose'] } } }, /scenes.menu.controls must be one of .* not "choose"/],
])('names the mistake in a definition with %j', (mistake, message) => {
  expect(() => defineGame({ ...basics, tag: 'toy-bad', setup() {}, ...mistake })).toThrow(message);
});

it('makes a declared option a property, an attribute and an option of update', async () => {
  const options = { startLevel: { check: integer({ min: 1 }), fromText: numberFromText, definesRun: true } };
  const { element, game, hooks, update } = await toy(undefined, { options });
  hooks.start();
  element.setAttribute('start-level', '3');
  expect([element.startLevel, game.options.startLevel, hooks.status]).toEqual([3, 3, 'waiting']);
  expect(() => update({ startLevel: 0 })).toThrow('options.startLevel');
});

it('shows a game nothing of the page, the store or the speaker', async () => {
  const { game } = await toy();
  const objects = Object.keys(game).filter((name) => typeof game[name] === 'object');
  expect(objects.toSorted()).toEqual(['bestScores', 'engine', 'options', 'size', 'state']);
});

it('keeps an input that is sent in a pause for the next step', async () => {
  const { game, hooks } = await toy();
  hooks.start();
  hooks.pause();
  game.send({ boost: 3 });
  hooks.resume();
  frames.run(0.3);
  expect(hooks.state.boost).toBe(3);
});

it('turns the lamp red for as long as a life is lost, and green for a win', async () => {
  let isLost = true;
  const { hooks, find } = await toy(() => ({ isLifeLost: () => isLost, isWon: () => true }));
  const lamps = [hooks.start, () => (isLost = false), () => (hooks.state.phase = 'over')].map((act) => {
    act();
    frames.run(2);
    return `${hooks.status} ${find('dt-lamp').color}`;
  });
  expect(lamps).toEqual(['playing red', 'playing green', 'over green']);
});

it('says that a save failed as well as the result, and shows it', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const onStatus = (game) => (status) => status === 'over' && game.save('wins', (wins) => wins + 1);
  const saves = { wins: { version: 1, check: integer(), empty: 0 } };
  const { game, hooks, find } = await toy((game) => ({ onStatus: onStatus(game) }), { saves });
  hooks.start();
  hooks.state.phase = 'over';
  frames.run(0.1);
  expect([game.saved('wins'), game.statusText]).toEqual([1, 'Not saved']);
  expect(find('.announcer').textContent).toBe('Game over Not saved.');
});

describe('keys', () => {
  const controls = {
    ...basics.controls,
    fire: { codes: ['KeyZ'], letters: ['z'], buttons: [0], sharesKey: true },
    next: { codes: ['ArrowRight'] },
    undo: { shortcut: 'undo' },
    redo: { shortcut: 'redo' },
  };
  const scenes = { editor: { controls: ['next', 'undo', 'redo'] } };
  async function pressesIn(scene, act) {
    const pressed = [];
    await toy(() => ({ scene: () => scene, onPress: (name) => void pressed.push(name) }), {
      controls,
      scenes,
    });
    act();
    return pressed;
  }
  const arrowAndChords = () => {
    tapKey('ArrowRight');
    tapKey('KeyZ', { ctrlKey: true });
    tapKey('KeyZ', { metaKey: true, shiftKey: true });
    tapKey('KeyY', { ctrlKey: true });
  };

  it("reach a scene's controls first, and only in that scene", async () => {
    expect(await pressesIn('editor', arrowAndChords)).toEqual(['next', 'undo', 'redo', 'redo']);
    expect(await pressesIn(undefined, arrowAndChords)).toEqual(['right']);
  });

  it("give AZERTY's Z to its place and to a control that shares it, and QWERTY's once", async () => {
    expect(await pressesIn(undefined, () => sendKey('keydown', 'KeyW', { key: 'z' }))).toEqual([
      'up',
      'fire',
    ]);
    expect(await pressesIn(undefined, () => tapKey('KeyZ'))).toEqual(['fire']);
  });

  it('are named for the device that was used last', async () => {
    const { game, find, update } = await toy(undefined, { controls });
    const hints = () => `${game.prompt}, ${game.controlName('fire')}`;
    tapKey('KeyQ');
    expect(hints()).toBe('Press Enter, Z');
    await touch(find('.header'));
    expect(hints()).toBe('Tap to play, Fire');
    plugInGamepad()(0);
    expect(hints()).toBe('Press start, A');
    tapKey('KeyQ');
    update({ messages: { pressStart: 'Start drücken' } });
    expect(hints()).toBe('Start drücken, Z');
  });
});

describe('the D-pad', () => {
  async function pad(diagonals) {
    const { game, find } = await toy((game) => ({ layout: () => ({ left: dpad(game, { diagonals }) }) }));
    return (type, x, y, pointerId) => {
      point(partOf(find('dt-dpad'), 'well'), type, x, y, pointerId);
      return Object.keys(basics.controls).filter(game.isDown).join();
    };
  }

  it('follows a thumb that slides from key to key, and off the edge', async () => {
    const thumb = await pad(false);
    expect([
      thumb('pointerdown', 0.5, 0.2),
      thumb('pointermove', 0.8, 0.3),
      thumb('pointermove', 0.5, 0.5),
      thumb('pointermove', -1, 0.5),
      thumb('pointerup', 0, 0, 99),
      thumb('pointercancel', 0, 0),
    ]).toEqual(['up', 'right', '', 'left', 'left', '']);
  });

  it('holds two keys between them, if it has diagonals', async () => {
    expect((await pad(true))('pointerdown', 0.75, 0.25)).toBe('up,right');
  });
});

it('reports an analogue push within the unit circle, and centres on release', async () => {
  const pushes = [];
  const onMove = ({ x, y }) => pushes.push(`${x.toFixed(1)} ${y.toFixed(1)}`);
  const { find } = await toy(() => ({ layout: () => ({ right: stick('Fly', onMove) }) }));
  point(partOf(find('dt-pad'), 'field'), 'pointerdown', 0.63, 0.5);
  point(partOf(find('dt-pad'), 'field'), 'pointermove', 3.5, 4.5);
  point(partOf(find('dt-pad'), 'field'), 'pointerup', 3.5, 4.5);
  expect(pushes).toEqual(['0.5 0.0', '0.7 0.7', '0.0 0.0']);
});

it("tells swipes from a tap and from a scroll, in the picture's own units", async () => {
  const seen = [];
  const { find, hooks } = await toy(() => ({
    onSwipe: (way) => way && seen.push(way),
    onTap: ({ x, y }) => void seen.push(`tap ${Math.round(x)} ${Math.round(y)}`),
  }));
  const stroke = (end, ...moves) => {
    point(find('.picture'), 'pointerdown', 0.5, 0.3);
    for (const [x, y] of moves) point(find('.picture'), 'pointermove', x, y);
    point(find('.picture'), end, 0, 0);
    seen.push(hooks.status);
  };
  stroke('pointerup', [0.7, 0.3], [0.9, 0.3], [0.9, 0.1]);
  stroke('pointercancel');
  stroke('pointerup', [0.52, 0.3]);
  expect(seen).toEqual(['right', 'up', 'waiting', 'waiting', 'tap 5 3', 'playing']);
});

describe('a dialog', () => {
  const question = {
    title: '<b>Name</b>',
    field: { label: 'Name', value: 'Old' },
    actions: [{ id: 'save', label: 'Save', primary: true }],
  };
  const choices = Array.from({ length: 60 }, (_, id) => ({
    id: `${id}`,
    label: `${id}`,
    selected: id === 4,
  }));

  it('pauses, keeps what was typed when a check refuses it, and answers on Enter', async () => {
    const { game, hooks, find } = await toy();
    hooks.start();
    const answer = ask(game, {
      ...question,
      check: ({ value }) => (value.length < 3 ? 'Too short' : undefined),
    });
    await browserSettles();
    expect([find('h2').textContent, hooks.status]).toEqual(['<b>Name</b>', 'paused']);
    await userEvent.keyboard('Ne{Enter}');
    await expect.poll(() => find('[role=alert]').textContent).toBe('Too short');
    await userEvent.keyboard('w{Enter}');
    expect(await answer).toEqual({ action: 'save', value: 'New' });
  });

  it.each(['Escape', 'removal'])('answers nothing on %s', async (cause) => {
    const { game, element } = await toy();
    const answer = ask(game, question);
    await browserSettles();
    if (cause === 'Escape') await userEvent.keyboard('{Escape}');
    else element.remove();
    expect(await answer).toBeUndefined();
  });

  it.each([true, false])('is not pressed by the tap that opens it, with onRelease %s', async (onRelease) => {
    const { find, element } = await toy(
      (game) => ({
        layout: () => ({ menu: key(game, 'fire') }),
        onPress: () => void ask(game, { ...question, choices }),
      }),
      { controls: { fire: { onRelease } } },
    );
    await commands.touch('touchStart', [pointIn(find('[data-control=fire]'))]);
    await browserSettles();
    expect(element.shadowRoot.querySelector('dialog') === null).toBe(onRelease);
    await commands.touch('touchEnd', []);
    await browserSettles();
    await expect.poll(() => element.shadowRoot.activeElement?.localName).toBe('input');
    expect(find('dialog').open).toBe(true);
  });

  it('takes a choice from a gamepad', async () => {
    const { game } = await toy();
    const press = plugInGamepad();
    const answer = ask(game, { title: 'Level', choices, actions: [] });
    await browserSettles();
    for (const button of [15, 15, 14, 0]) press(button);
    expect((await answer).action).toBe('5');
  });
});

it('draws a demo at its own rate, with no time lost, and play in every frame', async () => {
  const times = [];
  const program = () => ({ update: ({ dt }) => void times.push(dt) });
  const { hooks } = await toy(program, { pilot: () => () => ({}), demoRate: 30 });
  const inOneSecond = () => {
    frames.run(0.1);
    times.length = 0;
    frames.run(1, 60);
    return [times.length, times.reduce((sum, dt) => sum + dt)];
  };
  expect(inOneSecond()).toEqual([30, expect.closeTo(1, 2)]);
  hooks.start();
  expect(inOneSecond()).toEqual([60, expect.closeTo(1, 2)]);
});
