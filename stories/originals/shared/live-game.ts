import { html, type TemplateResult } from 'lit';
import { define } from '../../../kit/controllers/define.ts';
import type { CaseSize } from '../../../originals/shared/game.ts';
import { sizesIn, sizesOf } from '../../../originals/shared/handheld/case/sizes.ts';
import type { Hooks } from '../../../originals/shared/handheld/types.ts';
import { repeatable, underCapture } from '../../stage/capture.ts';

/** What the manual needs of any game's `mount`. */
export interface GameHandle {
  readonly element: HTMLElement;
  readonly hooks: Pick<Hooks, 'status' | 'start' | 'pause' | 'resume' | 'hold' | 'step'> & {
    on(type: 'status', listener: () => void): () => void;
  };
  update(options: never): void;
  destroy(): void;
}

export interface GameSetup<Handle extends GameHandle = GameHandle> {
  mount(container: Element, options: never): Handle;
  caseSize: CaseSize;
  options: Record<string, unknown>;
  /** Brings the game to a moment. It is held there until the visitor plays on. */
  arrange?(hooks: Handle['hooks'], game: Handle): void;
}

/** Owns one mounted game. It mounts once, and hands later options to `update`. */
class LiveGame extends HTMLElement {
  handle: GameHandle | undefined;
  #setup: GameSetup | undefined;
  #applied: Record<string, unknown> = {};

  set setup(setup: GameSetup) {
    this.#setup = setup;
    const [size] = sizesIn(sizesOf(setup.caseSize), setup.options.layout as string | undefined);
    this.style.setProperty('--game-width', `${size?.width}px`);
    if (this.handle) this.#update();
  }

  connectedCallback(): void {
    const setup = this.#setup;
    if (!setup) return;
    const isHeld = setup.arrange !== undefined || underCapture;
    // Storage is read as the game connects, and the visitor's saved sound wins only over the first options.
    const { sound, storage } = setup.options;
    this.#applied = { sound, storage, ...(isHeld && repeatable) };
    const game = (this.handle = setup.mount(this, this.#applied as never));
    this.#update();
    if (isHeld) game.hooks.hold();
    setup.arrange?.(game.hooks, game);
    // Starting or resuming lets the clock go.
    if (isHeld) game.hooks.hold();
  }

  disconnectedCallback(): void {
    this.handle?.destroy();
    this.handle = undefined;
  }

  /** A value typed into a control may be one that the game refuses. Its reason is shown under it. */
  #update(): void {
    const wanted = { ...((this.#setup?.arrange || underCapture) && repeatable), ...this.#setup?.options };
    const changes = Object.keys({ ...this.#applied, ...wanted })
      .map((name): [string, unknown] => [name, Reflect.get(wanted, name)])
      .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(this.#applied[name]));
    this.querySelector('[role=alert]')?.remove();
    try {
      this.handle?.update(Object.fromEntries(changes) as never);
      this.#applied = wanted;
    } catch (error) {
      const textContent = (error as Error).message;
      this.append(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
    }
  }
}

define('manual-game', LiveGame);

declare global {
  interface HTMLElementTagNameMap {
    'manual-game': LiveGame;
  }
}

export function liveGame<Handle extends GameHandle>(setup: GameSetup<Handle>): TemplateResult {
  return html`<manual-game .setup=${setup}></manual-game>`;
}
