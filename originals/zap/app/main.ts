import { caseSize } from '../case-size.ts';
import '../index.ts';
import { helpInstall } from './install.ts';
import { keepUpToDate } from './update.ts';

const game = document.querySelector('dt-zap')!;
const offers = document.getElementById('offers')!;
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

offers.style.setProperty('--case-shape', String(caseSize.height / caseSize.width));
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
