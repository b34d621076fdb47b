import { LitElement, type PropertyDeclaration, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { fail } from '../engine/check.ts';
import type { GameDefinition, GameTypes } from './cartridge.ts';
import { CaseScale } from './case/case-scale.ts';
import { Case } from './case/case.ts';
import { Deck, type OptionsOf } from './deck.ts';
import { createHooks, type HooksOf } from './hooks.ts';
import { caseMessages } from './messages.ts';
import { checkOptions, commonOptionRules, readOption, type OptionRule } from './options.ts';

/** What `mount` returns. */
export interface Handle<Element, Types extends GameTypes> {
  readonly element: Element;
  readonly hooks: HooksOf<Types>;
  /** Changes options. The run goes on unless one of them defines it. A bad option throws and changes nothing. */
  update(options: OptionsOf<Types>): void;
  /** Removes the game and releases everything. Safe to call twice. */
  destroy(): void;
}

/** Keys the method that `mount` calls. It is registered, so it is the same in every bundle on a page. */
const mountIn: unique symbol = Symbol.for('detent.mount');

/**
 * The element that every game extends. A game declares each option of its own as a plain `@property()`,
 * and the rule of the same name in its definition checks and converts whatever is assigned.
 *
 * @fires {CustomEvent<{ status: 'waiting' | 'playing' | 'paused' | 'over' }>} dt-status - The status changed.
 * @fires {CustomEvent<{ type: string }>} dt-game-event - Something happened in the run. `detail` is the engine's event.
 * @csspart case - The whole case.
 * @csspart screen - The screen.
 * @csspart readouts - The LCD's place.
 * @csspart controls - The keys' place.
 */
export abstract class Handheld<Types extends GameTypes> extends LitElement {
  /**
   * A dialog that opens, or a click beside the case in full screen, then gives the game the keyboard.
   * @internal
   */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** The case's name for a screen reader. */
  @property() label?: string;

  /** Fixes the run. Without it, each run differs. */
  @property() seed?: number;

  /** `auto` follows the system's reduced-motion setting, live. */
  @property() motion?: 'auto' | 'reduce' | 'full';

  /** A namespace for what is saved, or `off`. */
  @property() storage?: string;

  /** Replacements for the game's words, for other languages. As an attribute, JSON. */
  @property() messages?: OptionsOf<Types>['messages'];

  /** Watches and drives the game from code. */
  readonly hooks: HooksOf<Types>;

  readonly #deck: Deck<Types>;
  readonly #case: Case<Types>;
  readonly #rules: Record<string, OptionRule<unknown>>;
  readonly #wasUpgraded = this.isConnected;
  #hasLoaded = false;
  #isWritingBack = false;

  constructor(definition: GameDefinition<Types>) {
    super();
    const messageNames = Object.keys({ ...caseMessages, ...definition.messages });
    this.#rules = { ...commonOptionRules(messageNames), ...definition.options };
    this.#deck = new Deck(this, definition, () => {
      this.requestUpdate();
      this.performUpdate();
    });
    this.#case = new Case(this.#deck);
    this.hooks = createHooks(this.#deck);
    new CaseScale(this);
  }

  /** The sound switch: `on` or `off` as an attribute. The visitor's saved choice wins at load. */
  @property()
  set sound(value: boolean | 'on' | 'off' | undefined) {
    this.#takeOption('sound', value);
  }

  get sound(): boolean {
    return this.#deck.speaker.on;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#hasLoaded) return;
    this.#hasLoaded = true;
    // Lit holds back properties that were assigned before the upgrade until its first update.
    if (this.#wasUpgraded) this.performUpdate();
    this.#deck.restoreSound();
  }

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    if (!this.hasUpdated) this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>('.case')?.focus(options);
  }

  /**
   * Options take effect as they are assigned, so that `hooks` never acts on a stale one.
   * @internal
   */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, oldValue, options);
    if (
      typeof name !== 'string' ||
      name === 'sound' ||
      this.#isWritingBack ||
      !Object.hasOwn(this.#rules, name)
    )
      return;
    const given: unknown = Reflect.get(this, name);
    const value = this.#takeOption(name, given);
    if (typeof value === typeof given && typeof value === 'object') return;
    this.#isWritingBack = true;
    Reflect.set(this, name, value);
    this.#isWritingBack = false;
  }

  /** @internal */
  [mountIn](container: Element | ShadowRoot, options: OptionsOf<Types>): Handle<this, Types> {
    const update = (changes: OptionsOf<Types>): void => {
      checkOptions(this.#rules, changes);
      Object.assign(this, changes);
    };
    update(options);
    container.append(this);
    return {
      element: this,
      hooks: this.hooks,
      update,
      destroy: () => {
        this.#deck.listeners.clear();
        this.remove();
      },
    };
  }

  protected override render(): TemplateResult {
    return this.#case.render();
  }

  #takeOption(name: string, given: unknown): unknown {
    const rule = this.#rules[name];
    const value = rule && readOption(this.localName, name, rule, given);
    this.#deck.setOption(name, value, rule?.definesRun);
    return value;
  }
}

export function mountGame<Types extends GameTypes, Game extends Handheld<Types>>(
  tag: string,
  container: Element | ShadowRoot,
  options: OptionsOf<Types>,
): Handle<Game, Types> {
  if (typeof container?.append !== 'function') fail('container', 'an element', container);
  return (document.createElement(tag) as Game)[mountIn](container, options);
}
