import { between, clamp, lerp, type Point } from '../../shared/engine/index.ts';
import type { MirrorDeliveryState, Role } from '../engine/state.ts';
import { streetY, tileSize, worldWidth } from '../engine/world.ts';
import type { Format } from './format.ts';

/** It makes up about two thirds of any distance in this many seconds. */
const lag = 0.14;

/** Danger comes to Luke from above. */
const lukeHeadroom = 50;

/** How far the view leans from the Crow toward Luke. */
const lean = { x: 90, y: 70 };

/** What the view of one side's player is centred on. */
export function focusOf({ luke, crow }: MirrorDeliveryState, role: Role, fraction: number): Point {
  const feet = between(luke.from, luke, fraction);
  if (role === 'luke') return { x: feet.x, y: feet.y - lukeHeadroom };
  const { x, y } = between(crow.from, crow, fraction);
  return { x: x + clamp((feet.x - x) / 2, -lean.x, lean.x), y: y + clamp((feet.y - y) / 2, -lean.y, lean.y) };
}

export class Camera {
  #focus?: Point;

  /** Its next move is a cut. */
  reset(): void {
    this.#focus = undefined;
  }

  follow(target: Point, seconds: number): void {
    const { x, y } = this.#focus ?? target;
    const share = 1 - Math.exp(-seconds / lag);
    this.#focus = { x: lerp(x, target.x, share), y: lerp(y, target.y, share) };
  }

  /** Where the world's top left corner is in the picture. The view never passes the street's ends. */
  origin({ width, height, scale, top, bottom }: Format): Point {
    const { x, y } = this.#focus ?? { x: 0, y: 0 };
    const [ceiling, floor] = [top * scale, height - bottom * scale];
    return {
      x: Math.round(clamp(width / 2 - x, width - worldWidth, 0)),
      y: Math.round(clamp((ceiling + floor) / 2 - y, floor - streetY, ceiling - tileSize)),
    };
  }
}
