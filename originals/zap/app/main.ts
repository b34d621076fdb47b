import { caseSize, wideSize } from '../case-size.ts';
import '../index.ts';
import { helpInstall } from './install.ts';
import { keepUpToDate } from './update.ts';

const game = document.querySelector('dt-zap')!;
const offers = document.getElementById('offers')!;
const landscape = matchMedia('(orientation: landscape)');
const home = location.origin + location.pathname;
const shared = new URLSearchParams(location.search).get('board') ?? undefined;

function isMidRun(): boolean {
  return game.hooks.status === 'playing' || game.hooks.status === 'paused';
}

function offer(id: string, action?: () => void): void {
  const button = document.getElementById(id)!;
  button.hidden = !action;
  button.onclick = action ?? null;
}

/** The case lies the way the window does, and the offers are placed on it by its size. */
function followOrientation(): void {
  const { width, height } = landscape.matches ? wideSize : caseSize;
  game.layout = landscape.matches ? 'wide' : 'upright';
  offers.style.setProperty('--case-shape', String(height / width));
}

followOrientation();
landscape.addEventListener('change', followOrientation);
game.shareUrl = home;
// A link cut off right after the equals sign is damaged too, and must not pass for no link.
game.board = shared === '' ? location.href : shared;
game.focus({ focusVisible: false } as FocusOptions);

game.hooks.on('status', (status) => {
  offers.hidden = isMidRun();
  // Once the player has moved on from a shared jar, a reload must not go back to it.
  if (status === 'playing' && !shared?.toUpperCase().includes(game.hooks.state.board)) {
    history.replaceState(null, '', home);
  }
});

// Some browsers put this to the visitor, so it waits until there is a game to keep.
const stopAsking = game.hooks.on('status', (status) => {
  if (status !== 'playing') return;
  stopAsking();
  void navigator.storage?.persist?.();
});

// The page is nothing but the game, so its keys never go astray.
document.addEventListener('click', ({ target }) => {
  if (
    target instanceof HTMLElement &&
    target.matches('html, main, dt-zap') &&
    !game.matches(':focus-within')
  ) {
    game.focus({ focusVisible: false } as FocusOptions);
  }
});

keepUpToDate((accept) => offer('update', accept), isMidRun);
helpInstall(
  (install) => offer('install', install),
  () => document.querySelector('dialog')?.showModal(),
);
