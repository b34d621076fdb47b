import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../../kit/controllers/define.ts';
import type { DtSwitch } from '../../../kit/parts/switch/switch.ts';
import '../../../kit/parts/switch/switch.ts';
import '../../../kit/parts/vfd/vfd.ts';
import type { RimInput, RimShooter } from '../../../originals/rim/engine/index.ts';
import { Effects } from '../../../originals/rim/screen/effects.ts';
import { drawPicture } from '../../../originals/rim/screen/picture.ts';
import type { Look } from '../../../originals/rim/screen/stage.ts';
import { Drawing } from '../../../originals/shared/screen/vectors/drawing.ts';
import '../../../originals/shared/screen/vectors/vector-panel.ts';
import { FrameLoop } from '../../../originals/shared/handheld/frame-loop.ts';
import { PageElement } from '../../manual/page-element.ts';

/** A real game on a bare screen. */
export interface Exhibit {
  caption: string;
  note?: string;
  game: RimShooter;
  /** Plays it while the gallery runs. */
  player?(game: RimShooter): RimInput;
}

/** Screens side by side. They stand still unless the visitor runs them. */
class RimGallery extends PageElement {
  @property({ attribute: false }) exhibits: Exhibit[] = [];
  @property() look: Look = 'vector';
  /** The width of each screen, in pixels. */
  @property({ type: Number }) size = 200;

  readonly #effects = new WeakMap<Exhibit, Effects>();
  readonly #loop = new FrameLoop((dt) => {
    this.#draw(dt);
    return true;
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#loop.stop();
  }

  protected override render(): TemplateResult {
    const runs = this.exhibits.some(({ player }) => player);
    return html`<div
      style="display: grid; justify-items: center; gap: 24px; max-width: ${runs ? 4 * (this.size + 24) : 1400}px"
    >
      ${runs ? html`<dt-switch @change=${this.#onSwitch}>Run</dt-switch>` : nothing}
      <div class="looks">
        ${this.exhibits.map(
          ({ caption, note }) =>
            html`<figure class="look" style="width: ${this.size}px; gap: 10px">
              <dt-vfd flush style="width: ${this.size}px">
                <dt-vector-screen role="img" aria-label=${caption}></dt-vector-screen>
              </dt-vfd>
              <figcaption style="text-align: center">
                ${caption}
                <div style="margin-top: 6px; letter-spacing: 0.02em; line-height: 1.3; text-transform: none">
                  ${note}
                </div>
              </figcaption>
            </figure>`,
        )}
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.#draw(0);
  }

  #onSwitch(event: Event): void {
    if ((event.target as DtSwitch).checked) this.#loop.wake();
    else this.#loop.stop();
  }

  #draw(dt: number): void {
    const screens = this.querySelectorAll('dt-vector-screen');
    this.exhibits.forEach((exhibit, at) => {
      const { game, player } = exhibit;
      const effects = this.#effects.get(exhibit) ?? new Effects();
      this.#effects.set(exhibit, effects);
      if (dt > 0 && player) {
        game.tick(dt, {}, () => player(game));
        for (const event of game.drain()) effects.note(event, game);
      }
      const drawing = new Drawing();
      drawPicture(drawing, { game, look: this.look, effects, fraction: dt > 0 ? game.fraction : 1 });
      screens[at]?.show(drawing);
    });
  }
}

define('manual-rim-gallery', RimGallery);

declare global {
  interface HTMLElementTagNameMap {
    'manual-rim-gallery': RimGallery;
  }
}
