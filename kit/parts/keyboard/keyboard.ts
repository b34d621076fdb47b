import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { whole } from '../../base/checks.ts';
import { isPlainKey } from '../../base/keyboard.ts';
import { PlayedControl } from '../../base/played-control.ts';
import { Activity } from '../../controllers/activity.ts';
import { define } from '../../controllers/define.ts';
import { liveText } from '../../directives/live-text.ts';
import type { Fault } from '../../model/fault.ts';
import { clamp } from '../../model/numbers.ts';
import { controlStyles } from '../../styles/control.styles.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { keyboardStyles } from './keyboard.styles.ts';
import { computerKeys, layOut, nameOf, readNotes, type PianoKey } from './notes.ts';

const plainVelocity = 100;
const cursorSteps: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -127, End: 127 };
const octaveSteps: Readonly<Record<string, number>> = { KeyZ: -12, KeyX: 12 };

function isTyping(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  return (
    target.isContentEditable ||
    target.matches('textarea, select, input:not([type=range], [type=checkbox], [type=radio])')
  );
}

/**
 * Piano keys, for chords and slides. The computer's keys play it too: A to the end of that row are the white keys,
 * the row above is the black, and Z and X change octave. It is one tab stop, where the arrows pick a key and Space plays it.
 * Every note that starts ends exactly once. CSS gives it its size.
 *
 * @tag dt-keyboard
 * @attr {string} name - Not sent, since it has no value.
 * @csspart bed - The recess that holds the keys.
 * @csspart key - Each key.
 * @csspart natural - Each white key.
 * @csspart sharp - Each black key.
 * @csspart down - Each key that is down.
 * @fires {CustomEvent<{ note: number; velocity: number }>} dt-note-on - A key went down. `velocity` is from 1 to 127: more toward the front of the key, and 100 from the computer's keys.
 * @fires {CustomEvent<{ note: number; velocity: number }>} dt-note-off - A key came up, for whatever reason. `velocity` is 0.
 */
export class DtKeyboard extends PlayedControl<number> {
  static override styles = [partStyles, controlStyles, keyboardStyles];

  protected static override checks = { from: whole(48, 0, 127), to: whole(72, 0, 127) };

  /** The lowest key, as a MIDI note. Middle C is 60. */
  @property({ type: Number }) from = 48;

  /** The highest key, as a MIDI note. */
  @property({ type: Number }) to = 72;

  /** Shows keys down from code, and fires nothing: `[60, 64, 67]`, or as an attribute `60 64 67`. */
  @property() notes: string | readonly number[] = '';

  /** The computer's keys play it while the focus is anywhere on its panel, except in a text field. */
  @property({ type: Boolean, attribute: 'panel-keys' }) panelKeys = false;

  readonly #activity = new Activity(this);
  /** The key that the arrows have picked. */
  #cursor = 0;
  /** How far Z and X have moved the computer's keys. */
  #shift = 0;
  #velocity = plainVelocity;
  #panel: HTMLElement | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', this.#onOwnKey);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#panel = this.closest('dt-panel');
    this.#panel?.addEventListener('keydown', this.#onPanelKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#panel?.removeEventListener('keydown', this.#onPanelKey);
  }

  get #top(): number {
    return Math.max(this.from, this.to);
  }

  protected override faults(): readonly Fault[] {
    return this.to < this.from ? [['to', this.to, this.#top]] : [];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && changed.has('notes')) this.#activity.noteChange();
  }

  protected override render(): TemplateResult {
    this.#cursor = clamp(this.#cursor, this.from, this.#top);
    const down = [...this.holds.down, ...readNotes(this.notes)];
    return html`<div
      id="control"
      part="bed"
      role="toolbar"
      tabindex=${this.inactive ? nothing : 0}
      aria-label=${this.accessibleName ?? nothing}
      aria-activedescendant=${this.inactive ? nothing : `note-${this.#cursor}`}
      aria-disabled=${this.inactive || nothing}
      @pointerdown=${this.drag}
    >
      <div id="keys">
        ${this.#activity.unseen ? noChange : layOut(this.from, this.#top).map((key) => this.#renderKey(key, down.includes(key.note)))}
      </div>
    </div>`;
  }

  protected thingsUnder(event: PointerEvent): number[] {
    const under =
      event.type === 'pointerdown'
        ? (event.target as Element)
        : this.shadowRoot!.elementFromPoint(event.x, event.y);
    const key = under?.getRootNode() === this.shadowRoot && under?.closest('[role=button]');
    if (!key) return [];
    const { top, height } = key.getBoundingClientRect();
    this.#velocity = Math.round(40 + 87 * clamp((event.y - top) / (height || 1), 0, 1));
    return [Number(key.id.replace('note-', ''))];
  }

  protected report(note: number, isDown: boolean): void {
    const velocity = isDown ? this.#velocity : 0;
    if (isDown) this.#cursor = note;
    this.announce(isDown ? 'dt-note-on' : 'dt-note-off', { note, velocity });
  }

  #renderKey({ note, sharp, left, width }: PianoKey, isDown: boolean): TemplateResult {
    return html`<div
      id="note-${note}"
      part="key ${sharp ? 'sharp' : 'natural'} ${isDown ? 'down' : ''}"
      class=${note === this.#cursor ? 'cursor' : ''}
      .style=${`left:${left * 100}%;width:${width * 100}%`}
      role="button"
      aria-label=${nameOf(note)}
      aria-pressed=${isDown}
      @click=${(event: MouseEvent) => {
        this.#velocity = plainVelocity;
        this.tap(event, note);
      }}
    >
      ${note % 12 === 0 ? html`<span>${liveText(nameOf(note))}</span>` : nothing}
    </div>`;
  }

  #onOwnKey(event: KeyboardEvent): void {
    if (!isPlainKey(event) || this.inactive) return;
    const step = cursorSteps[event.key];
    if (step) {
      event.preventDefault();
      this.#cursor += step;
      this.requestUpdate();
    } else if (event.key === ' ' || event.key === 'Enter')
      this.#play(event, clamp(this.#cursor, this.from, this.#top));
    else this.#onComputerKey(event);
  }

  readonly #onPanelKey = (event: KeyboardEvent): void => {
    if (this.panelKeys && isPlainKey(event) && !this.inactive && !isTyping(event)) this.#onComputerKey(event);
  };

  #onComputerKey(event: KeyboardEvent): void {
    const [lowestC, highestC] = [this.from, this.#top].map((note) => note - (note % 12)) as [number, number];
    // A keyboard that starts late in an octave, such as at A, is played from the C after that.
    const firstC = this.from % 12 > 5 ? Math.min(lowestC + 12, highestC) : lowestC;
    const octaveStep = octaveSteps[event.code];
    if (octaveStep) event.preventDefault();
    this.#shift = clamp(this.#shift + (octaveStep ?? 0), lowestC - firstC, highestC - firstC);
    const place = computerKeys.indexOf(event.code);
    const note = firstC + this.#shift + place;
    if (place >= 0 && note >= this.from && note <= this.#top) this.#play(event, note);
  }

  #play(event: KeyboardEvent, note: number): void {
    this.#velocity = plainVelocity;
    this.holdByKey(event, note);
  }
}

define('dt-keyboard', DtKeyboard);

declare global {
  interface HTMLElementTagNameMap {
    'dt-keyboard': DtKeyboard;
  }
  interface GlobalEventHandlersEventMap {
    'dt-note-on': CustomEvent<{ note: number; velocity: number }>;
    'dt-note-off': CustomEvent<{ note: number; velocity: number }>;
  }
}
