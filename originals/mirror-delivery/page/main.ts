// The game opens the level in the address by itself, so the page has only to hand it the keyboard.
import '../index.ts';

document.querySelector('dt-mirror-delivery')?.focus({ focusVisible: false } as FocusOptions);
