import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { PortableElement } from '../../../kit/base/portable-element.ts';
import { CanvasFit } from '../../../kit/controllers/canvas-fit.ts';
import { define } from '../../../kit/controllers/define.ts';
import { rgba, TokenReader } from '../../../kit/controllers/token-reader.ts';
import {
  art,
  colorGlass,
  colorLit,
  materialPrint,
  materialTint,
} from '../../../tokens/generated/variables.ts';
import { Crystal } from './crystal.ts';
import type { Patch } from './damage.ts';
import { createPalette } from './palette.ts';
import { styles } from './pixel-panel.styles.ts';
import { enlarge, enlargementFor, gridProfile } from './scaling.ts';
import { Surface, type Painter } from './surface.ts';

/** The opacity of a grid line at its darkest. */
const gridStrength = 0.2;

/** A colour liquid-crystal panel. It fills its width, and keeps the shape of its picture unless given a height. */
export class PixelPanel extends PortableElement {
  static override styles = styles;

  /** The picture's width in its own pixels. */
  @property({ type: Number }) columns = 160;

  /** The picture's height in its own pixels. */
  @property({ type: Number }) rows = 144;

  #painter: Painter = () => {};
  #buffers: { surface: Surface; crystal: Crystal } | undefined;
  #enlarged: ImageData | undefined;

  readonly #fit = new CanvasFit(
    this,
    () => this.#canvas('.grid'),
    () => this.#refit(),
  );

  readonly #tokens = new TokenReader(
    this,
    {
      colors: { ...art, glass: colorGlass, lit: colorLit },
      scalars: { print: materialPrint, tint: materialTint },
    },
    () => this.#rebuild(),
  );

  /** Whether the trace has faded, so that painting the same picture again would change nothing. */
  get settled(): boolean {
    return this.#buffers?.crystal.settled ?? true;
  }

  /**
   * Shows a picture. With `seconds`, the time since the last one, pixels lag and leave a trace; without it they
   * change at once. The panel calls `painter` again by itself when its finish changes.
   */
  paint(painter: Painter, seconds = Infinity): void {
    this.#painter = painter;
    if (!this.#buffers || this.isUpdatePending) return;
    const { surface, crystal } = this.#buffers;
    const redrawn = surface.repaint(painter);
    this.#show(crystal.follow(surface.pixels, surface.print ? Infinity : Math.max(seconds, 0), redrawn));
  }

  protected override render(): TemplateResult {
    return html`<div aria-hidden="true">
      <canvas class="picture" @contextrestored=${this.#refit}></canvas
      ><canvas class="grid" @contextrestored=${this.#refit}></canvas>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.style.setProperty('aspect-ratio', `${this.columns} / ${this.rows}`);
    this.#rebuild();
  }

  #canvas(selector: string): HTMLCanvasElement | null {
    return this.renderRoot.querySelector(selector);
  }

  #rebuild(): void {
    const tokens = this.#tokens.current;
    if (!tokens) return;
    const { columns: width, rows: height } = this;
    const palette = createPalette(tokens.colors, tokens.scalars.print > 0.5, tokens.scalars.tint > 0);
    this.#buffers = { surface: new Surface(width, height, palette), crystal: new Crystal(width, height) };
    this.#enlarged = undefined;
    this.paint(this.#painter);
    this.#refit();
  }

  #refit(): void {
    const { columns, rows } = this;
    const [pictureCanvas, gridCanvas] = [this.#canvas('.picture'), this.#canvas('.grid')];
    if (!this.#fit.fitted || !pictureCanvas || !gridCanvas) return;
    // A panel that was hidden heard of no change of finish.
    this.#tokens.read();
    // At a whole number of device pixels to one of ours, the browser can enlarge the picture exactly.
    const isWhole = gridCanvas.width % columns === 0 && gridCanvas.height % rows === 0;
    pictureCanvas.classList.toggle('whole', isWhole);
    const enlargement = isWhole ? 1 : enlargementFor(gridCanvas.width / columns, columns * rows);
    const [width, height] = [columns * enlargement, rows * enlargement];
    Object.assign(pictureCanvas, { width, height });
    this.#enlarged = new ImageData(width, height);
    this.#show([{ x: 0, y: 0, width: columns, height: rows }]);
    this.#drawGrid(gridCanvas);
  }

  #show(patches: Patch[]): void {
    const image = this.#enlarged;
    const context = this.#canvas('.picture')?.getContext('2d', { alpha: false });
    if (!image || !context || !this.#buffers) return;
    const { surface, crystal } = this.#buffers;
    const enlargement = image.width / surface.width;
    const target = new Int32Array(image.data.buffer);
    for (const patch of patches) {
      const { x, y, width, height } = enlarge(crystal.pixels, surface.width, patch, target, enlargement);
      context.putImageData(image, 0, 0, x, y, width, height);
    }
  }

  #drawGrid(canvas: HTMLCanvasElement): void {
    const context = canvas.getContext('2d');
    const tokens = this.#tokens.current;
    if (!context || !tokens) return;
    const { width, height } = canvas;
    context.clearRect(0, 0, width, height);
    if (tokens.scalars.print > 0.5) return;
    const line = (cover: number, ...box: [number, number, number, number]): void => {
      context.fillStyle = rgba(tokens.colors.glass, Math.max(cover, 0) * gridStrength);
      context.fillRect(...box);
    };
    gridProfile(width, this.columns).forEach((cover, x) => line(cover, x, 0, 1, height));
    gridProfile(height, this.rows).forEach((cover, y) => line(cover, 0, y, width, 1));
  }
}

define('dt-pixel-panel', PixelPanel);

declare global {
  interface HTMLElementTagNameMap {
    'dt-pixel-panel': PixelPanel;
  }
}
