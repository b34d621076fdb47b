import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import '../../../../kit/parts/grille/grille.ts';
import '../../../../kit/parts/lamp/lamp.ts';
import '../../../../kit/parts/panel/panel.ts';
import type { DtSwitch } from '../../../../kit/parts/switch/switch.ts';
import '../../../../kit/parts/switch/switch.ts';
import type { GameTypes } from '../cartridge.ts';
import type { Deck } from '../deck.ts';
import { Keyboard } from '../input/keyboard.ts';

function isInDialog(event: Event): boolean {
  const path = event.composedPath();
  return path
    .slice(0, path.indexOf(event.currentTarget as EventTarget))
    .some((node) => node instanceof HTMLDialogElement);
}

/** Even with `touch-action: none`, Chromium turns a quick swipe into a fling, and spends the next tap on stopping it. */
function stopFling(event: Event): void {
  if (event.cancelable && !isInDialog(event)) event.preventDefault();
}

/** The case around a cartridge. It is a single tab stop: everything on it has a key of its own. */
export class Case<Types extends GameTypes> {
  readonly #deck: Deck<Types>;
  readonly #keyboard: Keyboard;

  constructor(deck: Deck<Types>) {
    this.#deck = deck;
    this.#keyboard = new Keyboard(deck.controls);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' && event.key !== 'Tab') this.#deck.speaker.wake();
    this.#keyboard.keyDown(event);
  };

  /** Captures, because a D-pad keeps its pointer events to itself. */
  readonly #onPointer = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      this.#deck.speaker.wake();
      // A drag that began elsewhere may end here. Only a screen reader's click has no press before it.
      const endsPress = event.type === 'pointerup' || (event.type === 'click' && event.detail > 0);
      if (endsPress || isInDialog(event)) return;
      // Focus goes to the case and never to the key under the pointer, where Space would press it again.
      if (event.type === 'mousedown') event.preventDefault();
      const isDialogOpen = this.#deck.host.renderRoot.querySelector('dialog[open]') !== null;
      if (!isDialogOpen) this.#takeFocus();
    },
  };

  readonly #onSound = (event: Event): void => {
    this.#deck.switchSound((event.target as DtSwitch).checked);
    this.#takeFocus();
  };

  #takeFocus(): void {
    this.#deck.host.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  render(): TemplateResult {
    const deck = this.#deck;
    const { cartridge, options, run } = deck;
    const slots = cartridge.render();
    return html`<div
      class="case"
      part="case"
      role="application"
      tabindex="0"
      aria-label=${options.label || deck.text('title')}
      aria-describedby="help"
      data-status=${run.status}
      data-scene=${cartridge.scene}
      data-motion=${options.motion ?? 'auto'}
      ?data-captures-touch=${cartridge.capturesTouch}
      @keydown=${this.#onKeyDown}
      @keyup=${this.#keyboard.keyUp}
      @pointerdown=${this.#onPointer}
      @pointerup=${this.#onPointer}
      @mousedown=${this.#onPointer}
      @click=${this.#onPointer}
      @touchmove=${cartridge.capturesTouch ? stopFling : undefined}
      @input=${keepInside}
      @change=${keepInside}
      @dt-press=${keepInside}
      @dt-release=${keepInside}
      @contextmenu=${(event: Event) => cartridge.capturesTouch && !isInDialog(event) && event.preventDefault()}
    >
      <dt-panel>
        <div class="layout">
          <div class="header">
            <span class="title" aria-hidden="true">${deck.text('title')}</span>
            <dt-lamp color=${deck.lampColor} status=${deck.statusText}></dt-lamp>
          </div>
          <div class="screen" part="screen">${slots.screen}</div>
          <div class="readouts" part="readouts">${slots.readouts}</div>
          <div class="controls" part="controls">${slots.controls}</div>
          <div class="footer">
            <dt-switch tabindex="-1" .checked=${live(deck.speaker.on)} @change=${this.#onSound}
              >${deck.text('sound')}</dt-switch
            >
            <dt-grille></dt-grille>
          </div>
          ${slots.extra}
        </div>
      </dt-panel>
      <span id="help" hidden>${deck.text('help')} ${deck.text('caseHelp')}</span>
      <span class="announcer" role="status" aria-live="polite">${deck.announcement}</span>
    </div>`;
  }
}

/** A form around the game must not take the sound switch for one of its fields. */
function keepInside(event: Event): void {
  event.stopPropagation();
}
