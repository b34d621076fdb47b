import { html, nothing, type TemplateResult } from 'lit';
import '../../../../kit/parts/grille/grille.ts';
import '../../../../kit/parts/lamp/lamp.ts';
import '../../../../kit/parts/panel/panel.ts';
import type { DtSwitch } from '../../../../kit/parts/switch/switch.ts';
import '../../../../kit/parts/switch/switch.ts';
import type { GameTypes } from '../definition.ts';
import { Keyboard } from '../input/keyboard.ts';
import { ScreenInput } from '../input/screen-input.ts';
import { fittedText } from '../layout/fitted-text.ts';
import { key } from '../layout/keys.ts';
import { scoreboard } from '../layout/readouts.ts';
import type { Session } from '../session.ts';

const mark = html`<svg class="mark" viewBox="0 0 20 20">
  <path d="M10 1a9 9 0 1 0 .01 0zM13.4 3.9a2.4 2.4 0 1 1-.01 0z" />
</svg>`;

const fullScreenIcon = html`<svg class="corners" viewBox="0 0 16 16" aria-hidden="true">
  <path d="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" />
</svg>`;

function isInDialog(event: Event): boolean {
  const path = event.composedPath() as Element[];
  return path
    .slice(0, path.indexOf(event.currentTarget as Element))
    .some((node) => node.localName === 'dialog');
}

/** Even with `touch-action: none`, Chromium turns a quick swipe into a fling, and spends the next tap on stopping it. */
function stopFling(event: Event): void {
  if (event.cancelable && !isInDialog(event)) event.preventDefault();
}

/** A form around the game must not take the sound switch for one of its fields. */
function keepInside(event: Event): void {
  event.stopPropagation();
}

/** The case around a game. It is a single tab stop: everything on it has a key of its own. */
export class Case<Types extends GameTypes> {
  readonly #session: Session<Types>;
  readonly #keyboard: Keyboard;
  readonly #screenInput: ScreenInput<Types>;

  constructor(session: Session<Types>) {
    this.#session = session;
    this.#keyboard = new Keyboard(session.host, session.controls, (character) =>
      session.router.type(character),
    );
    this.#screenInput = new ScreenInput(session);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { speaker, router } = this.#session;
    if (event.key !== 'Escape' && event.key !== 'Tab') speaker.wake();
    // A phone's keyboard sends keys too, for a dialog's field.
    if (!isInDialog(event)) router.use('keys');
    this.#keyboard.keyDown(event);
  };

  /** Captures, so that the case has the focus before anything on it acts. */
  readonly #onPointer = {
    capture: true,
    handleEvent: (event: PointerEvent): void => {
      const { speaker, router, dialog } = this.#session;
      speaker.wake();
      if (event.type === 'pointerdown') router.use(event.pointerType === 'touch' ? 'touch' : 'keys');
      // A drag that began elsewhere may end here. Only a screen reader's click has no press before it.
      const endsPress = event.type === 'pointerup' || (event.type === 'click' && event.detail > 0);
      if (endsPress || isInDialog(event)) return;
      // Focus goes to the case and never to the key under the pointer, where Space would press it again.
      if (event.type === 'mousedown') event.preventDefault();
      if (!dialog?.isOpen) this.#takeFocus();
    },
  };

  readonly #onInput = (event: Event): void => {
    keepInside(event);
    if ((event.target as Element).closest('[part=controls]')) this.#session.router.playOn();
  };

  readonly #onSound = (event: Event): void => {
    this.#session.switchSound((event.target as DtSwitch).checked);
    this.#takeFocus();
  };

  #takeFocus(): void {
    this.#session.host.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  render(): TemplateResult {
    const session = this.#session;
    const { game, program, capturesTouch } = session;
    const {
      readouts = scoreboard(game),
      left,
      right,
      menu,
      start = key(game, 'start', { shape: 'pill', primary: true }),
    } = program.layout();
    return html`<div class="frame">
      <div
        class="case"
        part="case"
        role="application"
        tabindex="0"
        aria-label=${game.options.label || game.text('title')}
        aria-describedby="help"
        data-status=${game.status}
        data-scene=${program.scene?.() ?? nothing}
        data-layout=${game.layout}
        data-width=${game.size.width}
        data-motion=${game.options.motion ?? 'auto'}
        ?data-captures-touch=${capturesTouch}
        @keydown=${this.#onKeyDown}
        @pointerdown=${this.#onPointer}
        @pointerup=${this.#onPointer}
        @mousedown=${this.#onPointer}
        @click=${this.#onPointer}
        @touchmove=${capturesTouch ? stopFling : undefined}
        @input=${this.#onInput}
        @change=${keepInside}
        @dt-press=${keepInside}
        @dt-release=${keepInside}
        @dt-gesture-start=${keepInside}
        @dt-gesture-end=${keepInside}
        @contextmenu=${(event: Event) => capturesTouch && !isInDialog(event) && event.preventDefault()}
      >
        <dt-panel>
          <div data-grid>
            ${this.#renderHeader()} ${this.#renderScreen()}
            <div data-area="menu" part="controls" ?hidden=${!menu}>${menu}</div>
            <div data-area="readouts" part="readouts">${readouts}</div>
            <div data-area="left" part="controls">${left}</div>
            <div data-area="right" part="controls">${right}</div>
            <div data-area="sound">
              <dt-switch tabindex="-1" .checked=${session.speaker.on} @change=${this.#onSound}
                >${fittedText(game.text('sound'), 64, 1)}</dt-switch
              >
              <dt-grille></dt-grille>
            </div>
            <div data-area="start" part="controls">
              ${start}
              ${key(game, 'fullscreen', { shape: 'round', icon: fullScreenIcon, label: game.text('fullScreen') })}
            </div>
          </div>
        </dt-panel>
        ${session.dialog?.render()}
        <span id="help" hidden .textContent=${`${game.text('help')} ${game.text('caseHelp')}`}></span>
        <span
          class="announcer unseen"
          role="status"
          aria-live="polite"
          .textContent=${session.announcement}
        ></span>
      </div>
    </div>`;
  }

  #renderHeader(): TemplateResult {
    const { game, definition, wording, lampColor } = this.#session;
    const logo = wording.isReplaced('title') ? undefined : definition.logo;
    return html`<div class="header" data-area="header">
      <span class="logo" aria-hidden="true"
        >${logo ?? html`${mark}<span class="title">${game.text('title')}</span>`}</span
      >
      <span class="model" aria-hidden="true">${definition.model}</span>
      <dt-lamp color=${lampColor} status=${game.statusText}></dt-lamp>
    </div>`;
  }

  #renderScreen(): TemplateResult {
    const { game, program, display, screenSize } = this.#session;
    const { down, move, end, leave } = this.#screenInput;
    return html`<div
      data-area="screen"
      part="screen"
      role="img"
      aria-label=${program.screenLabel?.() ?? game.text('title')}
      @pointerdown=${down}
      @pointermove=${move}
      @pointerup=${end}
      @pointercancel=${end}
      @pointerleave=${leave}
    >
      <div class="opening">
        <div class="picture" .style=${`aspect-ratio: ${screenSize.width} / ${screenSize.height}`}>
          ${display.element}
        </div>
      </div>
    </div>`;
  }
}
