import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { finite, text } from '../../base/checks.ts';
import { Field } from '../../base/field.ts';
import { isPlainKey } from '../../base/keyboard.ts';
import { pointIn } from '../../base/measure.ts';
import { Activity, batched } from '../../controllers/activity.ts';
import { define } from '../../controllers/define.ts';
import { Drag, type Follower } from '../../controllers/drag.ts';
import { HeldKeys } from '../../controllers/held-keys.ts';
import { liveText } from '../../directives/live-text.ts';
import type { Fault } from '../../model/fault.ts';
import { toNumber } from '../../model/numbers.ts';
import { valueAfterKey, type RangeModel } from '../../model/range.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { arrows, axes, createAxis, type Axis } from './axis.ts';
import { padStyles } from './pad.styles.ts';

type Given = number | string | null | undefined;
type Values = Partial<Record<Axis, Given>>;

/**
 * Two values at once, with `y` upward. A form sends them as `name.x` and `name.y`. With `spring` it is a stick.
 * CSS gives it its size. The arrow keys work it, and a screen reader has a slider for each axis.
 *
 * @tag dt-pad
 * @csspart field - The recess in which it moves.
 * @csspart puck - The puck, or the cap of the stick.
 * @fires {Event} input - The visitor is moving it, or it has sprung back.
 * @fires {Event} change - The visitor has left it somewhere new.
 * @fires {Event} dt-gesture-start - The visitor has taken hold of it. It comes before any `input`.
 * @fires {Event} dt-gesture-end - The visitor has let go, for whatever reason. Once for each `dt-gesture-start`.
 */
export class DtPad extends Field<Values> {
  static override styles = [partStyles, controlStyles, padStyles];

  protected static override checks = {
    xMin: finite(0),
    xMax: finite(100),
    yMin: finite(0),
    yMax: finite(100),
    step: (given: unknown) => (toNumber(given) > 0 ? toNumber(given) : null),
    xLabel: text,
    yLabel: text,
  };

  /** The value of `x` at the left. */
  @property({ type: Number, attribute: 'x-min' }) xMin = 0;

  /** The value of `x` at the right. */
  @property({ type: Number, attribute: 'x-max' }) xMax = 100;

  /** The value of `y` at the bottom. */
  @property({ type: Number, attribute: 'y-min' }) yMin = 0;

  /** The value of `y` at the top. */
  @property({ type: Number, attribute: 'y-max' }) yMax = 100;

  /** The size of one step. Without it, each axis has at least a hundred: 1 from 0 to 100, and 0.01 from -1 to 1. */
  @property() step: number | null = null;

  /** Makes it a stick, which returns to where it started when it is let go. */
  @property({ type: Boolean, reflect: true }) spring = false;

  /** The name of the horizontal axis, printed and spoken. Without it, X. */
  @property({ attribute: 'x-label' }) xLabel = '';

  /** The name of the vertical axis, printed and spoken. Without it, Y. */
  @property({ attribute: 'y-label' }) yLabel = '';

  /** Not `#private`: the base class's constructor clears it before this class has any such field. */
  private cachedAxes: Partial<Record<Axis, RangeModel>> | undefined;
  /** The axis that is the tab stop. */
  #lastAxis: Axis = 'x';
  /** How many pointers and keys have hold of it, and where it was before the first. */
  #holders = 0;
  #before = '';
  #isSpringing = false;
  readonly #activity = new Activity(this);
  readonly #heldArrows = new Set<string>();
  readonly #keys = new HeldKeys(this, () => this.inactive || !this.spring);
  readonly #drag = new Drag(this, { start: (down) => this.#startDrag(down), disabled: () => this.inactive });

  constructor() {
    super();
    this.addEventListener('keydown', this.#onKeyDown);
    this.addEventListener('blur', () => {
      this.#keys.releaseAll();
      // A screen reader steps a stick and never lets go of it.
      if (this.#isSpringing && !this.#drag.active) this.#gesture(() => this.#springBack());
    });
    // A click on an outside label arrives here.
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** How far to the right it is. The attribute is where it starts and what a form resets it to: midway if absent. */
  @property()
  get x(): number {
    return this.#valueOf('x');
  }
  set x(x: number | string | null | undefined) {
    if (!this.#drag.active) this.#choose({ x });
  }

  /** How far up it is. The attribute is where it starts and what a form resets it to: midway if absent. */
  @property()
  get y(): number {
    return this.#valueOf('y');
  }
  set y(y: number | string | null | undefined) {
    if (!this.#drag.active) this.#choose({ y });
  }

  /** The `x` attribute, for a framework that sets only properties. */
  @property({ attribute: false })
  get defaultX(): string {
    return this.getAttribute('x') ?? '';
  }
  set defaultX(x: number | string) {
    this.setAttribute('x', text(x));
  }

  /** The `y` attribute, for a framework that sets only properties. */
  @property({ attribute: false })
  get defaultY(): string {
    return this.getAttribute('y') ?? '';
  }
  set defaultY(y: number | string) {
    this.setAttribute('y', text(y));
  }

  protected get stateNames(): readonly string[] {
    return axes;
  }

  /** No native control sends two values, so a library must take them from the form's own data. */
  protected get twinType(): string {
    return 'pad';
  }

  protected get formValue(): FormData {
    const data = new FormData();
    if (this.name) for (const axis of axes) data.append(`${this.name}.${axis}`, String(this[axis]));
    return data;
  }

  protected override propertyChanged(name?: string): void {
    if (name !== 'x' && name !== 'y') this.cachedAxes = undefined;
    super.propertyChanged();
  }

  protected override faults(): readonly Fault[] {
    return axes.flatMap((axis): Fault[] => {
      const { min, max, faults } = this.#rangeOf(axis);
      const wanted = this.chosen?.[axis] ?? this.getAttribute(axis) ?? '';
      if (faults.length > 0) return [[`${axis}-max`, this[`${axis}Max`], max]];
      return wanted === '' || (toNumber(wanted) >= min && toNumber(wanted) <= max)
        ? []
        : [[axis, wanted, this[axis]]];
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && changed.has('x')) this.#activity.noteChange();
  }

  protected override render(): TemplateResult {
    const [x = 0, y = 0] = axes.map((axis) => this.#rangeOf(axis).positionOf(this[axis]) * 2 - 1);
    // Each axis reaches its end, but a stick's cap stays inside its round well.
    const excess = this.spring ? Math.max(1, Math.hypot(x, y)) : 1;
    return html`<div
      part="field"
      role="group"
      class=${this.#holders > 0 ? 'held' : ''}
      .style=${this.#activity.unseen ? noChange : `--_x:${x / excess};--_y:${y / excess}`}
      aria-label=${this.accessibleName ?? nothing}
      @pointerdown=${this.#drag}
    >
      ${axes.map((axis) => this.#renderAxis(axis))}
      <div id="travel"><i></i><i></i><i></i></div>
      <div part="puck"></div>
    </div>`;
  }

  protected override updated(): void {
    super.updated();
    if (this.#activity.unseen) batched(this.#writeValues);
    else this.#writeValues();
  }

  /** A range input is slow to set. */
  readonly #writeValues = (): void => {
    for (const [index, input] of this.renderRoot.querySelectorAll('input').entries()) {
      input.value = String(index ? this.y : this.x);
    }
  };

  #renderAxis(axis: Axis): TemplateResult {
    const { min, max, step } = this.#rangeOf(axis);
    const name = this[`${axis}Label`] || axis.toUpperCase();
    const isTabStop = axis === this.#lastAxis;
    return html`<input
        id=${isTabStop ? 'control' : nothing}
        type="range"
        min=${min}
        max=${max}
        step=${step}
        value=${this.#activity.unseen ? noChange : this[axis]}
        aria-valuenow=${this[axis]}
        tabindex=${isTabStop ? 0 : -1}
        ?disabled=${this.inactive}
        aria-label=${[this.accessibleName, name].filter(Boolean).join(', ')}
        aria-orientation=${axis === 'y' ? 'vertical' : nothing}
        @input=${(event: Event) => this.#onNativeInput(axis, event)}
      /><span class=${axis} aria-hidden="true">${liveText(name)}</span>`;
  }

  #rangeOf(axis: Axis): RangeModel {
    return ((this.cachedAxes ??= {})[axis] ??= createAxis(this[`${axis}Min`], this[`${axis}Max`], this.step));
  }

  #valueOf(axis: Axis, given: Given = this.chosen?.[axis] ?? this.getAttribute(axis)): number {
    const range = this.#rangeOf(axis);
    return range.snap(finite(range.defaultValue)(given));
  }

  #choose(values: Values): void {
    // Kept as given, so that it does not matter whether a value or its range is set first.
    this.chosen = { ...this.chosen, ...values };
    this.requestUpdate('x');
    this.requestUpdate();
  }

  get #place(): string {
    return `${this.x} ${this.y}`;
  }

  #move(values: Values): void {
    const before = this.#place;
    this.#choose(values);
    this.#isSpringing = this.spring;
    if (this.#place !== before) this.emit('input');
  }

  #springBack(): void {
    this.#move({ x: null, y: null });
    this.#isSpringing = false;
  }

  #takeHold(): void {
    if (this.#holders++ > 0) return;
    this.#before = this.#place;
    this.emit('dt-gesture-start');
  }

  #letGo(): void {
    if (--this.#holders > 0) return;
    this.requestUpdate();
    if (this.#place !== this.#before) this.emit('change');
    this.emit('dt-gesture-end');
  }

  #gesture(change: () => void): void {
    this.#takeHold();
    change();
    this.#letGo();
  }

  #startDrag(down: PointerEvent): Follower {
    const corners = [...this.renderRoot.querySelectorAll('i')];
    const before = { x: this.x, y: this.y };
    const start = pointIn(corners, down);
    // Taking hold of the puck off its centre must not move it. A stick follows the thumb from the first.
    const isOnPuck = !this.spring && (down.target as Element).matches('[part=puck]');
    const offset = (axis: Axis): number =>
      isOnPuck ? this.#rangeOf(axis).positionOf(before[axis]) - start[axis] : 0;
    return {
      move: (event) => {
        if (event === down) this.#takeHold();
        // That listener may have removed it.
        if (!this.#drag.active) return;
        const point = pointIn(corners, event);
        const [x, y] = axes.map((axis) => this.#rangeOf(axis).valueAt(point[axis] + offset(axis)));
        this.#move({ x, y });
      },
      end: (how) => {
        if (this.spring) this.#springBack();
        else if (how === 'cancelled') this.#move(before);
        this.#letGo();
      },
    };
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!isPlainKey(event) || this.inactive || this.#drag.active) return;
    const [axis = this.#lastAxis] = arrows[event.key] ?? [];
    const range = this.#rangeOf(axis);
    const to = valueAfterKey(range, this[axis], event.key);
    if (to === undefined) return;
    event.preventDefault();
    // The focus follows the axis that moves, so that a screen reader speaks it.
    this.#lastAxis = axis;
    this.requestUpdate();
    if (this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
    if (this.spring) this.#pushStick(event);
    else if (to !== this[axis]) this.#gesture(() => this.#move({ [axis]: to }));
  }

  /** An arrow key holds a stick right over for as long as it is down. */
  #pushStick(event: KeyboardEvent): void {
    if (!arrows[event.key]) return;
    const follow = (): void => {
      const values: Values = { x: null, y: null };
      for (const [axis, way] of [...this.#heldArrows].map((key) => arrows[key]!))
        values[axis] = this.#rangeOf(axis).valueAt(way);
      this.#move(values);
      this.#isSpringing = this.#heldArrows.size > 0;
    };
    const press = (): void => {
      this.#heldArrows.add(event.key);
      this.#takeHold();
      follow();
    };
    this.#keys.hold(event, press, () => {
      this.#heldArrows.delete(event.key);
      follow();
      this.#letGo();
    });
  }

  #onNativeInput(axis: Axis, event: Event): void {
    event.stopPropagation();
    const asked = Number((event.target as HTMLInputElement).value);
    if (!this.inactive && asked !== this[axis]) this.#gesture(() => this.#move({ [axis]: asked }));
  }
}

define('dt-pad', DtPad);

declare global {
  interface HTMLElementTagNameMap {
    'dt-pad': DtPad;
  }
}
