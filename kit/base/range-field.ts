import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Fault } from '../model/fault.ts';
import { clamp, toNumber } from '../model/numbers.ts';
import { createRange, type RangeModel } from '../model/range.ts';
import { finite, oneOf, optional, text, type Checks } from './checks.ts';
import { Field } from './field.ts';

/** What has changed a value. */
export type Mover = 'hand' | 'code';

/** A field that holds a number in a range, as a script and a form see it. */
export abstract class RangeField extends Field<number | string> {
  protected static override checks: Checks = {
    min: finite(0),
    max: finite(100),
    step: (given) => (/^any$/i.test(String(given)) ? 'any' : toNumber(given) > 0 ? toNumber(given) : 1),
    taper: oneOf('linear', 'log'),
    middle: optional,
  };

  /** The lowest value. */
  @property({ type: Number }) min = 0;

  /** The highest value. */
  @property({ type: Number }) max = 100;

  /** The size of one step, counted from `min`. With `any` it takes every value, and an arrow key moves it a hundredth. */
  @property() step: number | 'any' = 1;

  /** With `log`, equal travel is an equal ratio, as from 20 Hz to 20 kHz. That needs `min` above 0. */
  @property() taper: 'linear' | 'log' = 'linear';

  /** The value at half travel, on a power curve: `-15` for a fader in decibels. `taper="log"` wins over it. */
  @property() middle: number | null = null;

  /** While the visitor has hold of it, a script cannot move it. */
  protected isHeld = false;

  /** Not `#private`: the base class's constructor clears both caches before this class has any such field. */
  private cachedRange: RangeModel | undefined;
  /** Each new value is read several times on its way to the form and the screen. */
  private cachedValue: number | undefined;

  /** The value, on a step and within the range. The attribute is where it starts and what a form resets it to: half travel if absent. */
  @property({ noAccessor: true })
  get value(): number {
    return (this.cachedValue ??= this.range.snap(
      finite(this.range.defaultValue)(this.chosen ?? this.defaultValue),
    ));
  }
  set value(given: number | string | null | undefined) {
    if (!this.isHeld) this.choose(given ?? null, 'code');
  }

  /** The `value` attribute, for a framework that sets only properties. */
  @property({ attribute: false })
  get defaultValue(): string {
    return this.getAttribute('value') ?? '';
  }
  set defaultValue(value: number | string) {
    this.setAttribute('value', text(value));
  }

  /** The same as `value`. */
  get valueAsNumber(): number {
    return this.value;
  }
  set valueAsNumber(value: number) {
    this.value = value;
  }

  /** How far along its travel it is, from 0 to 1, whatever the taper. An endless knob counts turns. */
  @property({ attribute: false, noAccessor: true })
  get position(): number {
    return this.range.positionOf(this.value);
  }
  set position(position: number) {
    if (!Number.isNaN(toNumber(position))) this.value = this.range.valueAt(toNumber(position));
  }

  /** Raises the value by so many steps, and fires nothing. With `step="any"` it throws, as a range input does. */
  stepUp(steps = 1): void {
    const { range, value } = this;
    if (!range.step)
      throw new DOMException(`<${this.localName} step="any"> has no steps.`, 'InvalidStateError');
    const count = Math.trunc(toNumber(steps)) || 0;
    const next = range.curved ? range.snap(value + count * range.step) : value;
    this.value = next === value ? range.stepped(value, count) : next;
  }

  /** Lowers the value by so many steps, and fires nothing. */
  stepDown(steps = 1): void {
    this.stepUp(-steps);
  }

  protected get stateNames(): readonly string[] {
    return ['value'];
  }

  protected get twinType(): string {
    return 'range';
  }

  protected get formValue(): string {
    return String(this.value);
  }

  protected get range(): RangeModel {
    return (this.cachedRange ??= this.createRange());
  }

  /** Draws the value and nothing else. A host may call for this in every frame, so it does not render. */
  protected abstract showValue(mover?: Mover): void;

  protected createRange(): RangeModel {
    return createRange(this);
  }

  protected choose(given: number | string | null, mover: Mover): void {
    const before = this.value;
    // Kept as given, so that it does not matter whether `value` or `max` is set first.
    this.chosen = given;
    this.cachedValue = undefined;
    super.propertyChanged();
    // A new `max` may be about to follow, so whether to warn is left to the update.
    if (this.rangeFaults('value', given ?? this.defaultValue).length > 0) this.requestUpdate('value');
    else if (!this.isUpdatePending && this.value !== before) this.showValue(mover);
  }

  protected override propertyChanged(): void {
    this.cachedRange = this.cachedValue = undefined;
    super.propertyChanged();
  }

  protected override faults(changed: PropertyValues): readonly Fault[] {
    const { faults } = this.range;
    return faults.length === 0 && changed.has('value')
      ? this.rangeFaults('value', this.chosen ?? this.defaultValue)
      : faults;
  }

  /** A fault if something was given that is no number in the range. */
  protected rangeFaults(name: string, given: number | string | null): Fault[] {
    const { min, max } = this.range;
    const used = clamp(toNumber(given), min, max);
    return given === null || given === '' || used === toNumber(given)
      ? []
      : [[name, given, name === 'value' ? this.value : used]];
  }
}
