import { css, html, type TemplateResult } from 'lit';
import * as token from '../../../../tokens/generated/variables.ts';
import { directions, type Direction, type Point } from '../../engine/direction.ts';
import type { GameTypes } from '../cartridge.ts';
import type { Deck } from '../deck.ts';
import { directionOf, followPointer, pointIn } from '../input/pointer.ts';
import { tapIfUnpressed } from './keys.ts';

export interface DpadOptions {
  /** A thumb between two keys holds both. */
  diagonals?: boolean;
  /** The control behind each key, if it is not named after its direction. */
  controls?: Record<Direction, string>;
}

/** As a share of the pad's width. */
const deadZone = 0.07;

function directionsAt(point: Point, diagonals: boolean): Direction[] {
  const [x, y] = [point.x - 0.5, point.y - 0.5];
  if (Math.hypot(x, y) < deadZone) return [];
  const between = diagonals && Math.min(Math.abs(x), Math.abs(y)) > 0.55 * Math.max(Math.abs(x), Math.abs(y));
  return between ? [directionOf(x, 0), directionOf(0, y)] : [directionOf(x, y)];
}

export function arrowIcon(direction: Direction): TemplateResult {
  return html`<svg class="arrow" data-direction=${direction} viewBox="-7 -7 14 14" aria-hidden="true">
    <path d="M0-3.8 4.4 3h-8.8z" />
  </svg>`;
}

/** Four keys in a round well. The whole well is the target, and a thumb can slide from key to key. */
export function dpad<Types extends GameTypes>(deck: Deck<Types>, options: DpadOptions = {}): TemplateResult {
  const controlFor = (direction: Direction): string => options.controls?.[direction] ?? direction;
  const press = (down: PointerEvent): void => {
    // The pad follows the thumb itself, so the key under it must not take the pointer.
    down.stopPropagation();
    if (down.button !== 0) return;
    const pad = down.currentTarget as Element;
    const hold = (held: Direction[]): void =>
      deck.controls.hold(held.map(controlFor), `pointer ${down.pointerId}`);
    const move = (event: PointerEvent): void =>
      hold(directionsAt(pointIn(pad, event), options.diagonals ?? false));
    followPointer(down, { move, end: () => hold([]) });
    const key = (down.target as Element).closest<HTMLElement>('dt-key');
    if (key) hold([key.dataset.direction as Direction]);
    else move(down);
  };
  return html`<dt-tray class="dpad" shape="round" @pointerdown=${{ handleEvent: press, capture: true }}>
    <div class="dpad-keys">
      ${directions.map(
        (direction) =>
          html`<dt-key
            tabindex="-1"
            data-direction=${direction}
            data-control=${controlFor(direction)}
            label=${deck.text(direction)}
            .held=${deck.controls.isDown(controlFor(direction))}
            @click=${(event: MouseEvent) => tapIfUnpressed(deck.controls, controlFor(direction), event)}
            >${arrowIcon(direction)}</dt-key
          >`,
      )}
    </div>
  </dt-tray>`;
}

export const dpadStyles = css`
  .dpad {
    flex: none;
    --dt-space-tray: 9px;
    touch-action: var(--_touch);
  }

  .dpad-keys {
    display: grid;
    grid-template:
      '. up .' ${token.sizeKey}
      'left hub right' ${token.sizeKey}
      '. down .' ${token.sizeKey} / ${token.sizeKey} ${token.sizeKey} ${token.sizeKey};
  }

  .dpad-keys::after {
    content: '';
    grid-area: hub;
    place-self: center;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    box-shadow:
      0 0 0 ${token.materialLine} ${token.colorEdge},
      inset 0 1.5px 3px var(--_shade),
      0 1px 0 var(--_light);
  }

  .dpad dt-key[data-direction='up'] {
    grid-area: up;
  }
  .dpad dt-key[data-direction='right'] {
    grid-area: right;
  }
  .dpad dt-key[data-direction='down'] {
    grid-area: down;
  }
  .dpad dt-key[data-direction='left'] {
    grid-area: left;
  }
`;
