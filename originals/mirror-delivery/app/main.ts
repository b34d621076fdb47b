// The game opens the level in the address by itself, so the page has only to hand it the keyboard.
import '../index.ts';

const game = document.querySelector('dt-mirror-delivery');

function focusGame(): void {
  game?.focus({ focusVisible: false } as FocusOptions);
}

focusGame();

// A press beside the case would take the keyboard from it, and there is nothing else here to give it to.
document.addEventListener('mousedown', (event) => {
  if ((event.target as Element).closest('a, dt-mirror-delivery')) return;
  event.preventDefault();
  focusGame();
});

// Firefox puts the question to the visitor, so it waits until they have played.
game?.addEventListener('dt-status', () => void navigator.storage?.persist?.(), { once: true });
