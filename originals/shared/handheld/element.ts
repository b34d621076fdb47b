import type { PropertyDeclaration, PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { PortableElement } from '../../../kit/base/portable-element.ts';
import { windowOf } from '../../../kit/base/window-of.ts';
import { Case } from './case/case.ts';
import type { GameDefinition, GameTypes } from './definition.ts';
import { createHooks, type HooksOf } from './hooks.ts';
import { caseMessages } from './messages.ts';
import { checkOptions, commonOptionRules, readOption, type OptionRule, type OptionsOf } from './options.ts';
import { Session } from './session.ts';

/** A game's element: the options of every game and its own as properties, and `hooks`. */
export type GameElement<Types extends GameTypes> = Handheld<Types> & Partial<Types['options']>;

/** What `mount` returns. */
export interface Handle<Types extends GameTypes> {
  readonly element: GameElement<Types>;
  readonly hooks: HooksOf<Types>;
  /** Changes options. The run goes on unless one of them defines it. A bad option throws and changes nothing. */
  update(options: OptionsOf<Types>): void;
  /** Removes the game and releases everything. Safe to call twice. */
  destroy(): void;
}

/** Keys the method that `mount` calls. It is registered, so it is the same in every bundle on a page. */
export const mountIn: unique symbol = Symbol.for('detent.mount');

/**
 * The element that `defineGame` extends. An option's rule checks and converts whatever is assigned to its property.
 *
 * @fires {CustomEvent<{ status: 'waiting' | 'playing' | 'paused' | 'over' }>} dt-status - The status changed.
 * @fires {CustomEvent<{ type: string }>} dt-game-event - Something happened in the run. `detail` is the engine's event.
 * @csspart case - The whole case.
 * @csspart screen - The screen.
 * @csspart readouts - The LCD's place.
 * @csspart controls - The keys' place.
 */
export abstract class Handheld<Types extends GameTypes> extends PortableElement {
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

  /** `auto` keeps the game's usual layout, unless its keys would be under 44 px and the other does better. */
  @property() layout?: 'auto' | 'upright' | 'wide';

  /** From 0.5 to 1: slows the whole game, for players who need it. Each pace has a best score of its own. */
  @property() pace?: number;

  /** A namespace for what is saved, or `off`. */
  @property() storage?: string;

  /** Replacements for the game's words, for other languages. As an attribute, JSON. */
  @property() messages?: OptionsOf<Types>['messages'];

  /** Watches and drives the game from code. */
  readonly hooks: HooksOf<Types>;

  readonly #session: Session<Types>;
  readonly #case: Case<Types>;
  readonly #rules: Record<string, OptionRule<unknown>>;
  readonly #wasUpgraded = this.isConnected;
  #hasLoaded = false;
  #isWritingBack = false;

  constructor(definition: GameDefinition<Types>) {
    super();
    const messageNames = Object.keys({ ...caseMessages, ...definition.messages });
    this.#rules = { ...commonOptionRules(messageNames), ...definition.options };
    this.#session = new Session(this, definition, () => {
      this.requestUpdate();
      this.performUpdate();
    });
    this.#case = new Case(this.#session);
    this.hooks = createHooks(this.#session);
  }

  /** The sound switch: `on` or `off` as an attribute. The visitor's saved choice wins at load. */
  @property()
  set sound(value: boolean | 'on' | 'off' | undefined) {
    this.#takeOption('sound', value);
  }

  get sound(): boolean {
    return this.#session.speaker.on;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const session = this.#session;
    if (!this.#hasLoaded) {
      this.#hasLoaded = true;
      // Lit holds back properties that were assigned before the upgrade until its first update.
      if (this.#wasUpgraded) this.performUpdate();
      session.load();
    }
    const { signal } = session.presence;
    // A framework may yet assign options in this same task.
    queueMicrotask(() => signal && !signal.aborted && session.program.onConnect?.(windowOf(this), signal));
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
  [mountIn](container: Element | ShadowRoot, options: OptionsOf<Types>): Handle<Types> {
    const update = (changes: OptionsOf<Types>): void => {
      checkOptions(this.#rules, changes);
      Object.assign(this, changes);
    };
    update(options);
    container.append(this);
    return {
      element: this as GameElement<Types>,
      hooks: this.hooks,
      update,
      destroy: () => {
        this.#session.listeners.clear();
        this.remove();
      },
    };
  }

  protected override update(changed: PropertyValues): void {
    this.#session.isRendering = true;
    super.update(changed);
    this.#session.isRendering = false;
  }

  protected override render(): TemplateResult {
    return this.#case.render();
  }

  #takeOption(name: string, given: unknown): unknown {
    const rule = this.#rules[name];
    const value = rule && readOption(this.localName, name, rule, given);
    this.#session.setOption(name, value, rule?.definesRun);
    return value;
  }
}
