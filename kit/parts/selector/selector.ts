import { html, isServer, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { oneOf, text } from '../../base/checks.ts';
import { Field } from '../../base/field.ts';
import { isPlainKey } from '../../base/keyboard.ts';
import { distanceTo } from '../../base/measure.ts';
import { ChildWatcher } from '../../controllers/child-watcher.ts';
import { define } from '../../controllers/define.ts';
import { Drag, type Follower } from '../../controllers/drag.ts';
import { liveText } from '../../directives/live-text.ts';
import { choiceAfterKey } from '../../model/choice.ts';
import type { Fault } from '../../model/fault.ts';
import { bankStyles } from '../../styles/bank.styles.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { drawOptions } from './selector.server.ts';
import { mostOptions, selectorStyles } from './selector.styles.ts';

/** A press this near the middle of a rotary selector, as a share of its knob's width, points nowhere. */
const deadZone = 0.22;

/**
 * One choice among its `<option>` children, which may change at any time. It is a radio group to a screen reader,
 * and in a form it acts as a `<select>` does. An option's `data-icon` is an SVG path on a grid of 20 by 20, drawn in place of its text.
 *
 * @tag dt-selector
 * @slot - Up to 24 `<option>` elements.
 * @csspart group - The whole control, without its label.
 * @csspart option - Each key, or each printed position.
 * @csspart chosen - The option that is chosen.
 * @csspart knob - The knob of a rotary selector.
 * @csspart thumb - The slider of a slide selector.
 * @csspart label - The printed label.
 * @fires {Event} input - The visitor chose another option.
 * @fires {Event} change - The visitor has finished choosing.
 */
export class DtSelector extends Field<string | false> {
  static override styles = [partStyles, controlStyles, bankStyles, selectorStyles];

  protected static override checks = { variant: oneOf('keys', 'rotary', 'slide') };

  /** Interlocked keys, a rotary switch or a slide switch. */
  @property({ reflect: true, useDefault: true }) variant: 'keys' | 'rotary' | 'slide' = 'keys';

  /** Printed under it, and the name that a screen reader gives it. */
  @property() override label = '';

  /** Tells apart two options with one value, and shows when the chosen one has been removed. */
  #lastOption: HTMLOptionElement | undefined;

  readonly #drag = new Drag(this, { start: (down) => this.#startDrag(down), disabled: () => this.inactive });

  constructor() {
    super();
    const watched = {
      characterData: true,
      attributeFilter: ['value', 'label', 'selected', 'disabled', 'data-icon'],
    };
    new ChildWatcher(this, watched, () => this.#onOptionsChanged());
    this.addEventListener('keydown', this.#onKeyDown);
    // A click on an outside label arrives here.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** The chosen option's value. It starts at the attribute, or else at the `selected` option or the first, and a form resets it so. */
  @property()
  get value(): string {
    return this.options[this.selectedIndex]?.value ?? '';
  }
  set value(value: string | number | null | undefined) {
    // Kept as given, since a framework may set it before it adds the options.
    this.chosen = value == null ? null : text(value);
    this.requestUpdate();
  }

  /** The `value` attribute, for a framework that sets only properties. */
  @property({ attribute: false })
  get defaultValue(): string {
    return this.getAttribute('value') ?? '';
  }
  set defaultValue(value: string) {
    this.setAttribute('value', text(value));
  }

  /** Its `<option>` children. */
  get options(): HTMLOptionElement[] {
    return this.#allOptions.slice(0, mostOptions);
  }

  /** The place of the chosen option, or -1 if `value` was set to what no option has. */
  get selectedIndex(): number {
    const { options, chosen } = this;
    const indexOf = (wanted: string | null): number => options.findIndex(({ value }) => value === wanted);
    if (chosen === false) return -1;
    if (chosen !== null) {
      const last = this.#lastOption?.value === chosen ? options.indexOf(this.#lastOption) : -1;
      return last >= 0 ? last : indexOf(chosen);
    }
    const starts = [
      indexOf(this.getAttribute('value')),
      options.findLastIndex((option) => option.hasAttribute('selected')),
      this.#openIndexes[0] ?? -1,
    ];
    return starts.find((index) => index >= 0) ?? -1;
  }
  set selectedIndex(index: number) {
    this.#lastOption = this.options[index];
    // Not '', which may be the value of an option.
    this.chosen = this.#lastOption?.value ?? false;
    this.requestUpdate('value');
    this.requestUpdate();
  }

  protected get stateNames(): readonly string[] {
    return ['value'];
  }

  protected get twinType(): string {
    return 'select-one';
  }

  protected get formValue(): string | null {
    const option = this.options[this.selectedIndex];
    return option && !option.disabled ? option.value : null;
  }

  protected override get isEmpty(): boolean {
    return this.value === '';
  }

  /** A server's elements have no children. */
  get #allOptions(): HTMLOptionElement[] {
    return [...(this.querySelectorAll?.('option') ?? [])];
  }

  get #openIndexes(): number[] {
    return this.options.flatMap(({ disabled }, index) => (disabled ? [] : index));
  }

  protected override faults(): readonly Fault[] {
    const count = this.#allOptions.length;
    return count > mostOptions ? [['options', count, mostOptions]] : [];
  }

  protected override render(): TemplateResult {
    const { variant, options, selectedIndex, accessibleName } = this;
    const tabStop = options[selectedIndex]?.disabled === false ? selectedIndex : this.#openIndexes[0];
    return html`<div
        part="group"
        role="radiogroup"
        class=${variant === 'keys' ? 'bank' : variant}
        .style=${`--_count:${options.length || 1};--_at:${Math.max(0, selectedIndex)}`}
        aria-label=${accessibleName ?? nothing}
        aria-required=${this.required || nothing}
        aria-disabled=${this.inactive || nothing}
        ?data-unset=${selectedIndex < 0}
        @pointerdown=${variant === 'keys' ? nothing : this.#drag}
      >
        ${options.map((option, index) => this.#renderOption(option, index, index === selectedIndex, index === tabStop))}
        ${isServer && !this.ownerDocument ? drawOptions(variant, this.chosen ?? this.getAttribute('value')) : nothing}
        ${variant === 'rotary' ? html`<div part="knob"><b></b></div>` : nothing}
        ${variant === 'slide' ? html`<div id="track"><div part="thumb"></div></div>` : nothing}
      </div>
      ${this.label ? html`<div part="label" aria-hidden="true">${liveText(this.label)}</div>` : nothing}`;
  }

  protected override updated(): void {
    super.updated();
    this.#lastOption = this.options[this.selectedIndex];
  }

  #renderOption(
    option: HTMLOptionElement,
    index: number,
    isChosen: boolean,
    isTabStop: boolean,
  ): TemplateResult {
    const name = option.getAttribute('label') || option.textContent.trim();
    const icon = option.getAttribute('data-icon');
    const place = `--_index:${index}`;
    return html`<button
        id=${isTabStop ? 'control' : nothing}
        part=${isChosen ? 'option chosen' : 'option'}
        class=${isChosen ? 'chosen' : ''}
        .style=${place}
        role="radio"
        tabindex=${isTabStop ? 0 : -1}
        aria-checked=${isChosen}
        aria-label=${icon ? name : nothing}
        ?disabled=${this.inactive || option.disabled}
        @click=${() => this.#pick(index)}
      >
        ${icon ? html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg>` : html`<span>${liveText(name)}</span>`}
      </button>
      ${this.variant === 'keys' ? nothing : html`<i .style=${place}></i>`}`;
  }

  #onOptionsChanged(): void {
    // As a select does, it goes to the first option when the chosen option is taken away.
    if (this.#lastOption?.value === this.chosen && this.selectedIndex < 0) {
      this.chosen = this.options[this.#openIndexes[0] ?? -1]?.value ?? false;
    }
    this.requestUpdate('value');
    this.requestUpdate();
  }

  /** Says whether the choice changed. */
  #move(index: number | undefined): boolean {
    if (index === undefined || index === this.selectedIndex) return false;
    const hadFocus = this.shadowRoot?.activeElement;
    this.selectedIndex = index;
    if (hadFocus) this.focus({ preventScroll: true });
    this.emit('input');
    return true;
  }

  #pick(index: number | undefined): void {
    if (this.#move(index)) this.emit('change');
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!isPlainKey(event) || this.inactive) return;
    const mirrored = this.variant !== 'rotary' && getComputedStyle(this).direction === 'rtl';
    const index = choiceAfterKey(this.#openIndexes, this.selectedIndex, event.key, mirrored);
    if (index === undefined) return;
    event.preventDefault();
    this.#pick(index);
  }

  /** It goes to the stop that is nearest the pointer. A tap on the middle of a knob turns it on by one. */
  #startDrag(down: PointerEvent): Follower {
    const before = this.selectedIndex;
    const stops = this.renderRoot.querySelectorAll('i');
    const knob = this.renderRoot.querySelector('[part=knob]');
    const legend = [...this.renderRoot.querySelectorAll('button')].findIndex((one) =>
      one.contains(down.target as Node),
    );
    let hasPointed = false;
    return {
      move: (event) => {
        if (knob && distanceTo(knob, event) < deadZone * knob.getBoundingClientRect().width) return;
        hasPointed = true;
        const nearness = (index: number): number => distanceTo(stops[index] ?? this, event);
        const [nearest] = this.#openIndexes.sort((one, other) => nearness(one) - nearness(other));
        const isOnLegend = legend >= 0 && Math.hypot(event.x - down.x, event.y - down.y) < 8;
        if (!isOnLegend) this.#move(nearest);
        else if (this.#openIndexes.includes(legend)) this.#move(legend);
      },
      end: (how) => {
        if (how === 'cancelled') this.#move(before);
        if (how === 'released' && !hasPointed)
          this.#move(choiceAfterKey(this.#openIndexes, before, 'ArrowRight'));
        if (how === 'released') this.focus({ preventScroll: true });
        if (this.selectedIndex !== before) this.emit('change');
      },
    };
  }
}

define('dt-selector', DtSelector);

declare global {
  interface HTMLElementTagNameMap {
    'dt-selector': DtSelector;
  }
}
