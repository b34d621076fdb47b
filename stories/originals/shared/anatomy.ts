import { html, svg, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../../kit/controllers/define.ts';
import { PageElement } from '../../manual/page-element.ts';
import type { GameDescription, PartName } from './description.ts';

interface Leader {
  number: number;
  /** On the part. */
  x: number;
  y: number;
  /** Beside the case. */
  badgeX: number;
  badgeY: number;
}

const badgeRadius = 11;
const badgeSpacing = 28;
const badgeDistance = 36;

/** How far down to point at a part that holds others, whose own leaders take its middle. */
const depths: Partial<Record<PartName, number>> = { panel: 30, lcd: 8 };

/** Moves each badge down until it clears the one above it. */
function spaceOut(leaders: Leader[]): void {
  let lowest = -Infinity;
  for (const leader of leaders.toSorted((a, b) => a.y - b.y)) {
    lowest = leader.badgeY = Math.max(leader.y, lowest + badgeSpacing);
  }
}

/** A real case, with a numbered leader to each part, measured from where the parts are. */
class Anatomy extends PageElement {
  @property({ attribute: false }) callouts: GameDescription['anatomy'] = [];
  @property({ attribute: false }) picture: unknown;
  @state() leaders: Leader[] = [];

  constructor() {
    super();
    this.observeWith(new ResizeObserver(() => requestAnimationFrame(() => this.#measure())));
  }

  #measure(): void {
    const game = this.querySelector('manual-game')?.handle?.element;
    if (!game) return;
    const [frame, body] = [this.getBoundingClientRect(), game.getBoundingClientRect()];
    const sides: [Leader[], Leader[]] = [[], []];
    this.callouts.forEach(({ part, selector }, index) => {
      const box = game.shadowRoot?.querySelector(selector ?? `dt-${part}`)?.getBoundingClientRect();
      if (!box) return;
      const offCentre = (box.left + box.right - body.left - body.right) / 2;
      const isRight = Math.abs(offCentre) > 8 ? offCentre > 0 : sides[1].length < sides[0].length;
      const inset = Math.min(box.width / 2, 6) * (box.width > 24 ? 1 : -0.6);
      const y = box.top + (depths[part] ?? box.height / 2) - frame.top;
      const onRight = part === 'panel' ? false : isRight;
      sides[onRight ? 1 : 0].push({
        number: index + 1,
        x: (onRight ? box.right - inset : box.left + inset) - frame.left,
        y,
        badgeX: (onRight ? body.right + badgeDistance : body.left - badgeDistance) - frame.left,
        badgeY: y,
      });
    });
    sides.forEach(spaceOut);
    this.leaders = sides.flat();
  }

  override render(): TemplateResult {
    return html`${this.picture}
      <svg aria-hidden="true">
        ${this.leaders.map(({ number, x, y, badgeX, badgeY }) => {
          const bend = badgeX + Math.sign(x - badgeX) * (badgeDistance - 6);
          const line = `M${x} ${y}H${bend}L${badgeX} ${badgeY}`;
          return svg`<path class="casing" d=${line} /><path class="leader" d=${line} />
            <circle cx=${x} cy=${y} r="3.5" /><circle cx=${badgeX} cy=${badgeY} r=${badgeRadius + 1} />
            <text x=${badgeX} y=${badgeY}>${number}</text>`;
        })}
      </svg>`;
  }
}

define('manual-anatomy', Anatomy);

declare global {
  interface HTMLElementTagNameMap {
    'manual-anatomy': Anatomy;
  }
}
