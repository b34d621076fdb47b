import { html, LitElement } from 'lit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { emulate, frames, place } from '../../tests/support/workbench.ts';
import * as token from '../../tokens/generated/variables.ts';
import { CanvasFit, refitCanvases } from './canvas-fit.ts';
import { define } from './define.ts';
import { MediaQuery, reducedMotion } from './media-query.ts';
import { TokenReader } from './token-reader.ts';

class TestScreen extends LitElement {
  changes = 0;
  motionChanges = 0;
  tokens = new TokenReader(
    this,
    { colors: { dot: token.colorMatrix }, scalars: { depth: token.volumeDepth } },
    () => this.changes++,
  );
  fit = new CanvasFit(
    this,
    () => this.canvas,
    () => this.tokens.read(),
  );
  motion = new MediaQuery(this, reducedMotion, () => this.motionChanges++);

  get canvas() {
    return this.renderRoot.querySelector('canvas')!;
  }

  override render() {
    return html`<canvas style="display: block; width: 200px; height: 80px"></canvas>`;
  }
}

define('test-screen', TestScreen);

async function placeScreen() {
  const { root } = await place('<test-screen></test-screen>');
  return { root, screen: root.firstElementChild as TestScreen };
}

const aluminium = { colors: { dot: [255, 176, 46] }, scalars: { depth: 1 } };
const quietPhosphor = { colors: { dot: [93, 255, 157] }, scalars: { depth: 0.3 } };

describe('TokenReader', () => {
  test('follows finish and volume within two frames, and is otherwise silent', async () => {
    const { root, screen } = await placeScreen();
    expect([screen.tokens.current, screen.changes]).toEqual([aluminium, 1]);
    Object.assign(root.dataset, { finish: 'phosphor', volume: 'quiet' });
    await frames(2);
    expect(screen.tokens.current).toEqual(quietPhosphor);
    await frames(4);
    expect(screen.changes).toBe(2);
  });

  test.each([
    'rebeccapurple',
    'hsl(270 50% 40%)',
    'color(srgb 0.4 0.2 0.6)',
    'oklch(0.44027 0.1603 303.373)',
  ])('reads a token that a page sets to %s', async (color) => {
    const { root, screen } = await placeScreen();
    root.style.setProperty('--dt-color-matrix', color);
    await frames(2);
    expect(screen.tokens.current?.colors.dot).toEqual([102, 51, 153]);
  });

  test.each(['hidden', 'out of the page'])('catches up with a change made while %s', async (away) => {
    const { root, screen } = await placeScreen();
    if (away === 'hidden') root.hidden = true;
    else screen.remove();
    await frames(2);
    Object.assign(root.dataset, { finish: 'phosphor', volume: 'quiet' });
    await frames(2);
    if (away === 'hidden') root.hidden = false;
    else root.append(screen);
    await frames(2);
    expect(screen.tokens.current).toEqual(quietPhosphor);
  });
});

describe('CanvasFit', () => {
  test('keeps a canvas pixel to a device pixel as the ratio changes', async () => {
    const { screen } = await placeScreen();
    onTestFinished(() => commands.setPixelRatio(1));
    for (const ratio of [1.25, 2, 3, 1]) {
      await commands.setPixelRatio(ratio);
      await expect.poll(() => [screen.canvas.width, screen.canvas.height]).toEqual([200 * ratio, 80 * ratio]);
    }
  });

  test('follows size and zoom, up to the largest canvas', async () => {
    const { root, screen } = await placeScreen();
    root.style.zoom = '1.5';
    refitCanvases();
    expect(screen.canvas.width).toBe(300);
    screen.canvas.style.width = '50000px';
    await frames(2);
    expect(screen.canvas.width).toBe(8192);
  });
});

test('MediaQuery follows the query only while in the page', async () => {
  const { screen } = await placeScreen();
  await emulate({ reducedMotion: 'reduce' });
  await expect.poll(() => [screen.motion.matches, screen.motionChanges]).toEqual([true, 1]);
  screen.remove();
  await emulate({ reducedMotion: 'no-preference' });
  await frames(2);
  expect(screen.motionChanges).toBe(1);
});
