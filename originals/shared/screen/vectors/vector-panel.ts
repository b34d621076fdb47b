import { css, html, type TemplateResult } from 'lit';
import { PortableElement } from '../../../../kit/base/portable-element.ts';
import { CanvasFit } from '../../../../kit/controllers/canvas-fit.ts';
import { define } from '../../../../kit/controllers/define.ts';
import { TokenReader } from '../../../../kit/controllers/token-reader.ts';
import { colorGlass, fontLabel } from '../../../../tokens/generated/variables.ts';
import { Drawing } from './drawing.ts';
import { softSide } from './glow.ts';
import { Inks, tokenRequest } from './inks.ts';
import { Tube } from './tube.ts';

/** A square vector display. It shows the last picture that it was given, through changes of size and finish. */
export class VectorPanel extends PortableElement {
  static override styles = css`
    :host {
      display: block;
      position: relative;
      aspect-ratio: 1;
      background: ${colorGlass};
      font-family: ${fontLabel};
      forced-color-adjust: none;
    }

    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      image-rendering: auto;
    }
  `;

  #drawing = new Drawing();
  #tube: Tube | undefined;
  #inks: Inks | undefined;

  readonly #tokens = new TokenReader(this, tokenRequest, () => {
    this.#inks = undefined;
    this.#repaint();
  });

  readonly #fit = new CanvasFit(
    this,
    () => this.#canvas('.sharp'),
    () => {
      // A screen that was hidden heard of no change of finish.
      this.#tokens.read();
      this.#repaint();
    },
  );

  /** `seconds` is the time since the last drawing. Returns whether the glow needs another frame to catch up. */
  show(drawing: Drawing, seconds = Infinity): boolean {
    this.#drawing = drawing;
    return this.#repaint(seconds);
  }

  protected override render(): TemplateResult {
    return html`<canvas class="soft" aria-hidden="true" width=${softSide} height=${softSide}></canvas>
      <canvas class="sharp" aria-hidden="true" @contextrestored=${this.#onContextRestored}></canvas>`;
  }

  #canvas(selector: string): HTMLCanvasElement | null {
    return this.renderRoot.querySelector(selector);
  }

  #onContextRestored(): void {
    this.#tube?.words.forget();
    this.#repaint();
  }

  #repaint(seconds = Infinity): boolean {
    const tokens = this.#tokens.current;
    if (!tokens || !this.#fit.fitted) return false;
    if (!this.#tube) {
      const sharp = this.#canvas('.sharp')?.getContext('2d');
      const soft = this.#canvas('.soft')?.getContext('2d', { alpha: false });
      if (!sharp || !soft) return false;
      this.#tube = new Tube(sharp, soft, () => getComputedStyle(this).fontFamily);
    }
    return this.#tube.show(this.#drawing, (this.#inks ??= new Inks(tokens)), seconds);
  }
}

define('dt-vector-screen', VectorPanel);

declare global {
  interface HTMLElementTagNameMap {
    'dt-vector-screen': VectorPanel;
  }
}
