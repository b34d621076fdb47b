import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../../kit/controllers/define.ts';
import { PageElement } from '../../manual/page-element.ts';
import { liveGame, type GameHandle, type GameSetup } from './live-game.ts';

const logLines = 9;
const stepsByHand = 30;

interface Call {
  legend: string;
  source: string;
  run(game: GameHandle): void;
}

interface AnyHooks {
  state: unknown;
  load(state: unknown): void;
  press(control: string): void;
  release(control: string): void;
}

/** Keys that call a game's methods, beside a log of the calls and of what the game reports. */
class MethodsBench extends PageElement {
  @property({ attribute: false }) setup?: GameSetup;
  /** One control of the game, for `hooks.press`. */
  @property() control = 'start';
  @state() log: string[] = [];
  @state() mounts = 0;
  @state() destroyed = false;

  #snapshot: unknown;

  get #game(): GameHandle | undefined {
    return this.querySelector('manual-game')?.handle;
  }

  #calls(): Call[] {
    const { control } = this;
    const hooksOf = (game: GameHandle): AnyHooks => game.hooks as unknown as AnyHooks;
    const update = (options: object) => (game: GameHandle) => game.update(options as never);
    const plain = (['start', 'pause', 'resume', 'hold'] as const).map((name): Call => ({
      legend: name,
      source: `hooks.${name}()`,
      run: ({ hooks }) => hooks[name](),
    }));
    const tap = (game: GameHandle): void => {
      hooksOf(game).press(control);
      hooksOf(game).release(control);
    };
    const save = (game: GameHandle): void => {
      this.#snapshot = structuredClone(hooksOf(game).state);
    };
    const load = (game: GameHandle): void => hooksOf(game).load(this.#snapshot ?? hooksOf(game).state);
    const destroy = (game: GameHandle): void => {
      game.destroy();
      this.destroyed = true;
    };
    return [
      ...plain,
      { legend: 'step', source: `hooks.step(${stepsByHand})`, run: ({ hooks }) => hooks.step(stepsByHand) },
      { legend: 'press', source: `hooks.press('${control}'), then release`, run: tap },
      { legend: 'save', source: 'saved = structuredClone(hooks.state)', run: save },
      { legend: 'load', source: 'hooks.load(saved)', run: load },
      { legend: 'sound on', source: 'update({ sound: true })', run: update({ sound: true }) },
      { legend: 'sound off', source: 'update({ sound: false })', run: update({ sound: false }) },
      { legend: 'destroy', source: 'destroy()', run: destroy },
    ];
  }

  #note(line: string): void {
    this.log = [...this.log, line].slice(-logLines);
  }

  #call({ source, run }: Call, event: MouseEvent): void {
    const game = this.#game;
    if (!game) return;
    this.#note(`> ${source}`);
    // Someone who reached the key by keyboard keeps their place.
    if (event.detail > 0) game.element.focus({ preventScroll: true });
    run(game);
  }

  #mount(): void {
    this.#note('> mount(container)');
    this.destroyed = false;
    this.mounts++;
  }

  override render(): TemplateResult {
    return html`<div
      class="bench"
      @dt-status=${({ detail }: HTMLElementEventMap['dt-status']) => this.#note(`  status: ${detail.status}`)}
      @dt-game-event=${({ detail }: HTMLElementEventMap['dt-game-event']) => this.#note(`  ${detail.type}`)}
    >
      ${keyed(this.mounts, this.setup && liveGame(this.setup))}
      <dt-panel class="bench-desk">
        <dt-vfd>
          <div class="bench-log" role="log" aria-label="Calls and events">${this.log.join('\n')}</div>
        </dt-vfd>
        <div class="bench-keys" @mousedown=${keepFocus}>
          ${this.#calls().map(
            (call) =>
              html`<dt-key
                ?disabled=${this.destroyed}
                @click=${(event: MouseEvent) => this.#call(call, event)}
                >${call.legend}</dt-key
              >`,
          )}
          <dt-key variant="primary" @click=${() => this.#mount()}>mount</dt-key>
        </div>
      </dt-panel>
    </div>`;
  }
}

/** A press on a key would take the focus from the game, which pauses it. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

define('manual-methods', MethodsBench);

declare global {
  interface HTMLElementTagNameMap {
    'manual-methods': MethodsBench;
  }
}
