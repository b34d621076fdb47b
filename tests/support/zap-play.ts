/** The means to drive Zap in a browser test with stepped time. */
import { createPilot, createZap } from '../../originals/zap/engine/index.ts';
import { mount, type ZapHandle, type ZapOptions } from '../../originals/zap/index.ts';
import { browserSettles, frames, inside, tapKey, useStage } from './games.ts';

export const screenSays = (game: ZapHandle) => (frames.run(0.05), inside(game, '[part=screen]').ariaLabel);
export const readerHears = (game: ZapHandle) => (frames.run(0.05), inside(game, '.announcer').textContent);
export const stored = (slot: string) => localStorage.getItem(`detent:zap:${slot}`);

export function useZap() {
  const stage = useStage();
  const open = (options: ZapOptions = {}) => {
    const game = mount(stage, { sound: false, ...options });
    game.element.focus();
    return game;
  };
  const playing = (options: ZapOptions = {}) => {
    const game = open({ speed: 'calm', ...options });
    tapKey('Enter');
    frames.run(0.05);
    return game;
  };
  return { stage, open, playing };
}

/** Takes the run to its last pop behind the handheld's back, so that it still counts as real play. */
export function win(game: ZapHandle) {
  const [twin, pilot] = [createZap({ board: game.hooks.state.board, speed: 'calm' }), createPilot()];
  while (twin.state.germsLeft > 0) twin.step(pilot(twin));
  Object.assign(game.hooks.state, twin.state);
  frames.run(0.5, 10);
}

/** Waits out the second in which an ending ignores every press. */
export function readEnding() {
  frames.run(1.1, 10);
}

export function lose(game: ZapHandle) {
  while (game.hooks.status === 'playing') {
    tapKey('Space');
    frames.run(0.2, 10);
  }
  readEnding();
}

export async function dialogOpens(code: string) {
  tapKey(code);
  await browserSettles();
}

export async function click(game: ZapHandle, selector: string) {
  inside(game, selector).click();
  await browserSettles();
}
