import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Part } from '../../base/part.ts';
import { whole } from '../../base/checks.ts';
import { windowOf } from '../../base/window-of.ts';
import { Activity } from '../../controllers/activity.ts';
import { CanvasFit } from '../../controllers/canvas-fit.ts';
import { define } from '../../controllers/define.ts';
import { TokenReader } from '../../controllers/token-reader.ts';
import type { Fault } from '../../model/fault.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { fontRows, textColumns } from './dot-font.ts';
import { DotPainter, dotTokens, margin } from './dot-painter.ts';
import { matrixStyles } from './matrix.styles.ts';

const maxSide = 256;
const maxTextLength = 1000;
const millisecondsPerColumn = 80;

/**
 * A dot-matrix window on one canvas. It fills its width, and shows either `text` or what `draw()` gave it,
 * whichever came last.
 *
 * @tag dt-matrix
 * @csspart canvas - The dots.
 * @csspart glass - The glass and the edge of the window.
 * @cssprop --dt-color-matrix - The colour of a lit dot.
 * @cssprop --dt-space-window - The padding.
 * @cssprop --dt-radius-window - The corner radius outside a panel.
 */
export class DtMatrix extends Part {
  static override styles = [partStyles, windowStyles, matrixStyles];

  protected static override checks = { columns: whole(16, 1, maxSide), rows: whole(fontRows, 1, maxSide) };

  /** Dots across, from 1 to 256. */
  @property({ type: Number }) columns = 16;

  /** Dots down, from 1 to 256. Text needs 7. */
  @property({ type: Number }) rows = 7;

  /** What the picture shows, for a screen reader. */
  @property() label = '';

  /** Scrolls the text from right to left. Under reduced motion, or out of view, it stands still. */
  @property({ type: Boolean }) marquee = false;

  #text = '';
  #textColumns: number[] = [];
  #scrolled = 0;
  #stopScrolling: (() => void) | undefined;
  #levels: number[] | undefined;
  #rings = new Set<number>();
  #painter: DotPainter | undefined;
  readonly #activity = new Activity(this, () => this.#paint());
  readonly #tokens = new TokenReader(this, dotTokens, () => this.#restart());
  readonly #fit = new CanvasFit(
    this,
    () => this.#canvas,
    () => {
      this.#tokens.read();
      this.#restart();
    },
  );

  /** A line to show in the dot font, of up to 1,000 characters. It is centred if it fits. */
  @property()
  get text(): string {
    return this.#text;
  }
  set text(given: string) {
    const text = String(given ?? '');
    if (text === this.#text && !(text && this.#levels)) return;
    this.#text = text;
    this.#textColumns = textColumns(text.slice(0, maxTextLength));
    this.#scrolled = 0;
    this.#levels = undefined;
    this.#rings.clear();
    this.#activity.noteChange();
    this.requestUpdate();
  }

  /**
   * Paints a picture at once, and keeps it through changes of size and finish. Out of view, it paints only the last of a stream.
   *
   * @param levels - A brightness from 0 to 1 for each dot, row by row. Missing dots are unlit.
   * @param rings - The indices of dots to draw as rings.
   */
  draw(levels: ArrayLike<number>, rings: Iterable<number> = []): void {
    if (typeof levels?.length !== 'number') {
      throw new TypeError('<dt-matrix> draw() takes an array of levels from 0 to 1.');
    }
    if (this.#text && !this.#levels) this.requestUpdate();
    this.#levels = Array.prototype.slice.call(levels, 0, maxSide * maxSide) as number[];
    this.#rings = new Set(rings);
    this.#activity.noteChange();
    if (this.hasUpdated && this.isUpdatePending) this.performUpdate();
    this.#paint();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#paint();
  }

  protected override faults(): Fault[] {
    const { length } = this.#text;
    return length > maxTextLength ? [['text', `${length} characters`, `the first ${maxTextLength}`]] : [];
  }

  protected override render(): TemplateResult {
    const name = [this.label, !this.#levels && this.text].filter(Boolean).join(': ');
    return html`<canvas
        part="canvas"
        .style=${`aspect-ratio:${this.columns + 2 * margin}/${this.rows + 2 * margin}`}
        role=${name ? 'img' : nothing}
        aria-label=${name || nothing}
        aria-hidden=${name ? nothing : 'true'}
      ></canvas>
      <div part="glass"></div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('columns') || changed.has('rows')) this.#restart();
    else this.#paint();
  }

  get #canvas(): HTMLCanvasElement | null {
    return this.renderRoot.querySelector('canvas');
  }

  #restart(): void {
    this.#painter = undefined;
    this.#paint();
  }

  #paint(): void {
    const tokens = this.#fit.fitted ? this.#tokens.current : undefined;
    const hasText = !this.#levels && this.#text !== '';
    const scrolling = this.marquee && hasText && this.#activity.visible && Boolean(tokens?.scalars.motion);
    this.#scroll(scrolling);
    if (!tokens || this.#activity.unseen) return;
    this.#painter ??= new DotPainter(this.#canvas as HTMLCanvasElement, this.columns, this.rows, tokens);
    this.#painter.paint(this.#levels ?? this.#textLevels(scrolling), this.#rings);
  }

  #scroll(scrolling: boolean): void {
    if (!scrolling) {
      this.#stopScrolling?.();
      this.#stopScrolling = undefined;
      this.#scrolled = 0;
    } else if (!this.#stopScrolling) {
      const view = windowOf(this);
      const timer = view.setInterval(() => {
        this.#scrolled++;
        this.#paint();
      }, millisecondsPerColumn);
      this.#stopScrolling = () => view.clearInterval(timer);
    }
  }

  #textLevels(scrolling: boolean): number[] {
    const { columns, rows } = this;
    const line = this.#textColumns;
    const left = Math.max(0, Math.floor((columns - line.length) / 2));
    const top = Math.max(0, Math.floor((rows - fontRows) / 2));
    // The line leaves the window wholly before it comes round again.
    const lap = line.length + columns;
    return Array.from({ length: columns * rows }, (_, index) => {
      const column = (index % columns) - left;
      const row = Math.floor(index / columns) - top;
      const mask = line[scrolling ? (column + this.#scrolled + lap) % lap : column] ?? 0;
      return row >= 0 && row < fontRows ? (mask >> row) & 1 : 0;
    });
  }
}

define('dt-matrix', DtMatrix);

declare global {
  interface HTMLElementTagNameMap {
    'dt-matrix': DtMatrix;
  }
}
