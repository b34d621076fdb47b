import { html, type TemplateResult } from 'lit';
import { directions, type Direction, type Point } from '../../engine/direction.ts';
import { sessionOf } from '../create-game.ts';
import type { GameTypes } from '../definition.ts';
import type { Game } from '../game.ts';
import { directionOf, followPointer, pointIn } from '../input/pointer.ts';
import { arrow, tapIfUnpressed } from './keys.ts';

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

/** Four keys in a round well. The whole well is the target, and a thumb can slide from key to key. */
export function dpad<Types extends GameTypes>(game: Game<Types>, options: DpadOptions = {}): TemplateResult {
  const { controls } = sessionOf(game);
  const controlFor = (direction: Direction): string => options.controls?.[direction] ?? direction;
  const press = (down: PointerEvent): void => {
    // The pad follows the thumb itself, so the key under it must not take the pointer.
    down.stopPropagation();
    if (down.button !== 0) return;
    const pad = down.currentTarget as Element;
    const hold = (held: Direction[]): void =>
      controls.hold(held.map(controlFor), `pointer ${down.pointerId}`);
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
            .style=${`grid-area: ${direction}`}
            data-control=${controlFor(direction)}
            label=${game.text(direction)}
            .held=${controls.isDown(controlFor(direction))}
            @click=${(event: MouseEvent) => tapIfUnpressed(controls, controlFor(direction), event)}
            >${arrow(direction)}</dt-key
          >`,
      )}
    </div>
  </dt-tray>`;
}
