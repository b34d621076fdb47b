import { html, isServer, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { oneOf, optional, whole } from '../../base/checks.ts';
import { Part } from '../../base/part.ts';
import { Activity } from '../../controllers/activity.ts';
import { CanvasFit } from '../../controllers/canvas-fit.ts';
import { define } from '../../controllers/define.ts';
import { TokenReader } from '../../controllers/token-reader.ts';
import type { Fault } from '../../model/fault.ts';
import { partStyles } from '../../styles/part.styles.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { beamTokens, paintSpectrum, paintTrace } from './beam.ts';
import { drawRestingBeam } from './scope.server.ts';
import { scopeStyles } from './scope.styles.ts';
import { spectrumOf, traceOf, type Signal } from './signal.ts';

/** What an AnalyserNode's floats run between: a wave's swing, and its own default decibels. */
const floatLimits = { trace: [-1, 1], spectrum: [-100, -30] } as const;
/** In bytes, a silent wave is 128. */
const byteLimits = { trace: [0, 256], spectrum: [0, 255] } as const;

/**
 * A small screen that shows a wave as a phosphor trace, or a spectrum as bars. CSS gives it its width and height.
 *
 * @tag dt-scope
 * @csspart canvas - The picture, with its graticule.
 * @csspart glass - The glass and the edge of the window.
 * @cssprop --dt-color-lit - The colour of the beam.
 * @cssprop --dt-radius-window - The corner radius outside a panel.
 */
export class DtScope extends Part {
  static override styles = [partStyles, windowStyles, scopeStyles];

  protected static override checks = {
    variant: oneOf('trace', 'spectrum'),
    bars: whole(20, 1, 256),
    min: optional,
    max: optional,
  };

  /** A `trace` takes time-domain data, and a `spectrum` frequency data. */
  @property({ reflect: true, useDefault: true }) variant: 'trace' | 'spectrum' = 'trace';

  /** How many bars a spectrum has, from 1 to 256. They are spaced by pitch. */
  @property({ type: Number }) bars = 20;

  /** Holds a repeating wave still, by showing half the samples from where it rises through zero. */
  @property({ type: Boolean }) trigger = false;

  /** The sample at the foot of the screen: -1 for a trace and -100 (decibels) for a spectrum if absent. Bytes always fill the screen. */
  @property() min: number | null = null;

  /** The sample at the top of the screen: 1 for a trace and -30 for a spectrum if absent. */
  @property() max: number | null = null;

  /** What the picture shows, for a screen reader. */
  @property() label = '';

  #samples = new Float64Array();
  #inBytes = false;
  #ratio = 1;
  readonly #tokens = new TokenReader(this, beamTokens, () => this.#paint());
  readonly #activity = new Activity(this, () => this.#paint());
  readonly #fit = new CanvasFit(
    this,
    () => this.#canvas,
    () => {
      const canvas = this.#canvas as HTMLCanvasElement;
      this.#ratio = canvas.width / (canvas.clientWidth || 1);
      this.#tokens.read();
      this.#paint();
    },
  );

  /**
   * Paints at once, and keeps the picture through changes of size and finish. Out of view, it only keeps it.
   *
   * @param samples - An array that an AnalyserNode filled, of bytes or of floats, or any array of numbers.
   */
  draw(samples: ArrayLike<number>): void {
    if (typeof samples !== 'object' || typeof samples?.length !== 'number') {
      throw new TypeError('<dt-scope> draw() takes an array of samples, such as an AnalyserNode fills.');
    }
    // The caller is about to fill its array again.
    if (samples.length !== this.#samples.length) this.#samples = new Float64Array(samples.length);
    this.#samples.set(samples);
    // By name, since an array from another window is no instance of this one's.
    this.#inBytes = samples.constructor?.name.startsWith('Uint8');
    this.#paint();
  }

  get #canvas(): HTMLCanvasElement | null {
    return this.renderRoot.querySelector('canvas');
  }

  get #limits(): readonly [number, number] {
    const [low, high] = floatLimits[this.variant];
    const limits = [this.min ?? low, this.max ?? high] as const;
    return limits[0] < limits[1] ? limits : [low, high];
  }

  protected override faults(): Fault[] {
    const [low, high] = this.#limits;
    if (this.max !== null && this.max !== high) return [['max', this.max, high]];
    return this.min !== null && this.min !== low ? [['min', this.min, low]] : [];
  }

  protected override render(): TemplateResult {
    const name = this.label || this.getAttribute('aria-label');
    const screen = html`<canvas
        part="canvas"
        role=${name ? 'img' : nothing}
        aria-label=${name || nothing}
        aria-hidden=${name ? nothing : 'true'}
      ></canvas>
      <div part="glass"></div>`;
    return isServer && !this.ownerDocument && this.variant === 'trace'
      ? html`${drawRestingBeam()}${screen}`
      : screen;
  }

  protected override updated(): void {
    this.#paint();
  }

  #paint(): void {
    const tokens = this.#tokens.current;
    const context = this.#fit.fitted && this.#activity.visible && this.#canvas?.getContext('2d');
    if (!tokens || !context) return;
    const { width, height } = context.canvas;
    const ratio = this.#ratio;
    const [low, high] = this.#inBytes ? byteLimits[this.variant] : this.#limits;
    const signal: Signal = { samples: this.#samples, low, high };
    context.clearRect(0, 0, width, height);
    if (this.variant === 'trace') {
      paintTrace(context, traceOf(signal, Math.ceil(width / ratio), this.trigger), ratio, tokens);
    } else {
      const heights = spectrumOf(signal, this.bars);
      paintSpectrum(context, heights.length > 0 ? heights : Array<number>(this.bars).fill(0), ratio, tokens);
    }
  }
}

define('dt-scope', DtScope);

declare global {
  interface HTMLElementTagNameMap {
    'dt-scope': DtScope;
  }
}
