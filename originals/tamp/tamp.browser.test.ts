import { describe, expect, it } from 'vitest';
import { browserSettles, frames, inside, sendKey, tapKey, useStage } from '../../tests/support/games.ts';
import { sketched } from '../../tests/support/tamp.ts';
import { capHeight } from '../shared/game.ts';
import { createTamp } from './engine/index.ts';
import { mount, type TampHandle } from './index.ts';
import { screenWidth } from './screen/places.ts';

const stage = useStage();

async function mountTamp(...sketch: string[]) {
  const game = mount(stage, { seed: 7, motion: 'full' });
  game.element.focus();
  await browserSettles();
  if (sketch.length > 0) game.hooks.load(sketched(...sketch).state);
  frames.run(0.05);
  return game;
}

const textOf = (game: TampHandle, selector: string) => inside(game, selector).textContent.trim();
const reading = (game: TampHandle, label: string) =>
  Number(Reflect.get(inside(game, `[label='${label}']`), 'value'));

function touchScreen(game: TampHandle, type: string, clientX = 0, clientY = 0) {
  const init = { clientX, clientY, pointerId: 7, pointerType: 'touch', bubbles: true, composed: true };
  inside(game, 'dt-pixel-panel').dispatchEvent(new PointerEvent(type, init));
}

describe('Tamp in its case', () => {
  it("keeps the demo's figures off the LCD", async () => {
    const game = await mountTamp();
    game.hooks.step(900);
    frames.run(0.05);
    expect(game.hooks.state.score).toBeGreaterThan(0);
    expect(['Score', 'Level'].map((label) => reading(game, label))).toEqual([0, 1]);
    expect(inside(game, "[aria-label='Seconds left']").ariaValueNow).toBe('180');
    expect(game.element.sound).toBe(false);
  });

  it('shows what to press whole, without spelling it out', async () => {
    const game = await mountTamp();
    const lastLetter = () => {
      const canvas = inside(game, 'dt-pixel-panel').shadowRoot!.querySelector('canvas')!;
      const [x, y, size] = [0.78 * canvas.width, 0.82 * canvas.height, 0.05 * canvas.width];
      return canvas
        .getContext('2d')!
        .getImageData(x, y, size, size)
        .data.reduce((sum, byte) => sum + byte);
    };
    // Long enough for the crystal to settle, and too short to spell the last letter.
    frames.run(0.2);
    const early = lastLetter();
    frames.run(1);
    expect(early / lastLetter()).toBeCloseTo(1, 1);
  });

  it('starts on Space without setting a charge, and sets one on the next', async () => {
    const game = await mountTamp();
    tapKey('Space');
    frames.run(0.1);
    expect([game.hooks.status, game.hooks.state.level, game.hooks.state.charges.length]).toEqual([
      'playing',
      1,
      0,
    ]);
    tapKey('Space');
    frames.run(0.1);
    expect(game.hooks.state.charges).toHaveLength(1);
  });

  it('walks a cell for each tap, however quick, and on while a key is held', async () => {
    const game = await mountTamp('@');
    for (const code of ['KeyD', 'ArrowRight']) tapKey(code);
    frames.run(1.5);
    expect(game.hooks.state.player).toMatchObject({ x: 2, y: 0 });
    sendKey('keydown', 'KeyS');
    frames.run(1);
    sendKey('keyup', 'KeyS');
    frames.run(0.5);
    expect(game.hooks.state.player).toMatchObject({ x: 2, y: 3 });
  });

  it('walks while a swipe is held, and sets a charge on a tap', async () => {
    const game = await mountTamp('@');
    touchScreen(game, 'pointerdown');
    touchScreen(game, 'pointermove', 30);
    frames.run(1);
    touchScreen(game, 'pointerup', 30);
    frames.run(0.5);
    expect(game.hooks.state).toMatchObject({ player: { x: 3 }, charges: [] });
    touchScreen(game, 'pointerdown');
    touchScreen(game, 'pointerup');
    frames.run(0.1);
    expect(game.hooks.state.charges).toMatchObject([{ x: 3, y: 0 }]);
  });

  it('counts a find on the LCD, and announces it', async () => {
    const game = await mountTamp('@', '', '........B');
    game.hooks.state.finds.push({ kind: 'canister', x: 1, y: 0 });
    tapKey('KeyD');
    frames.run(0.5);
    expect([reading(game, 'Charges'), reading(game, 'Score')]).toEqual([2, 50]);
    expect([textOf(game, '.words'), textOf(game, '[role=status]')]).toEqual(['Extra charge', 'Extra charge']);
    frames.run(2);
    expect(textOf(game, '.words')).toBe('Playing');
  });

  it('plays the campaign unless told not to', async () => {
    const game = await mountTamp();
    game.hooks.start();
    expect(game.hooks.state.seam?.name).toBe('coal');
    game.element.setAttribute('campaign', 'off');
    await browserSettles();
    game.hooks.start();
    expect(game.hooks.state).toEqual(createTamp({ seed: 7 }).state);
  });

  it('announces the ending, and digs on into a new seam on Space', async () => {
    const game = await mountTamp();
    game.hooks.load({ ...createTamp({ level: 15, campaign: true }).state, phase: 'cleared', phaseAge: 119 });
    frames.run(0.1);
    expect(textOf(game, '[role=status]')).toBe('Daylight. Helmet bonus 15000. Press Space to dig on');
    tapKey('Space');
    frames.run(3);
    expect([game.hooks.status, game.hooks.state.phase]).toEqual(['playing', 'ending']);
    tapKey('Space');
    frames.run(0.1);
    expect(game.hooks.state.level).toBe(16);
    expect(textOf(game, '[role=status]')).toMatch(/^Haulage road\. Blast a cart/);
  });

  it.each([
    [344, 624],
    [624, 344],
  ])('has words 9 px high in a room of %i by %i', async (width, height) => {
    const room = stage.appendChild(document.createElement('div'));
    room.style.cssText = `width: ${width}px; height: ${height}px`;
    const game = mount(room);
    await browserSettles();
    frames.run(0.05);
    const pixel = inside(game, 'dt-pixel-panel').getBoundingClientRect().width / screenWidth;
    expect(pixel * capHeight).toBeGreaterThanOrEqual(9);
  });

  it('names what took a life, and puts out a helmet', async () => {
    const game = await mountTamp('@r');
    frames.run(0.3);
    expect([textOf(game, '.words'), textOf(game, '[role=status]')]).toEqual([
      'Caught',
      'Caught. Lives left: 2.',
    ]);
    expect(inside(game, '[aria-label="Lives: 2"]').querySelectorAll('[data-ghost]')).toHaveLength(1);
    expect(inside(game, 'dt-lamp')).toHaveProperty('color', 'red');
  });
});
