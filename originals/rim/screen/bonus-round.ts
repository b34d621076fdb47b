import { lerp, type Point } from '../../shared/engine/index.ts';
import type { BonusRound } from '../engine/index.ts';
import { drawStars } from './backdrop.ts';
import { polygon, rays, weights } from './shapes.ts';
import { drawClawAt } from './claw.ts';
import type { Scene } from './stage.ts';

/** The size in the picture of the square that the round is flown in. */
export const flightZoom = 0.74;

/** How quickly things shrink with each second of distance. */
const recession = 1.1;

const ringsShown = 4;

/** The scale of the far end of the corridor. */
const horizon = 0.23;

/** A floor and a ceiling, ruled across, to give a sense of speed. */
function drawCorridor({ screen, palette, time, calm, neon }: Scene, eye: Point): void {
  const color = palette.web ?? palette.text;
  const at = (x: number, y: number, scale: number): Point => ({
    x: eye.x + (x - eye.x) * scale,
    y: eye.y + (y - eye.y) * scale,
  });
  for (const y of [-1, 1]) {
    const pen = screen.pen(color, weights.hair, 0.5);
    for (let x = -4.5; x <= 4.5; x += 0.75) pen.trace([at(x, y, horizon), at(x, y, 1.2)]);
    for (let rule = 0; rule < 6; rule++) {
      const scale = 1 / (1 + (recession * (rule + 1 - ((calm ? 0.5 : time * 2) % 1))) / 2);
      pen.trace([at(-5, y, scale), at(5, y, scale)]);
    }
    if (!neon) continue;
    const shapes = [[at(-9, y, horizon), at(9, y, horizon), at(4, y, 1.2), at(-4, y, 1.2)]];
    screen.wash({ color, shapes, center: eye, radius: 1.4, strengths: [0, 0.14] });
  }
}

export function drawBonusRound(scene: Scene, round: BonusRound): void {
  const { screen, game, calm, lag } = scene;
  const ship = {
    x: (round.x - round.xStep * lag) * flightZoom,
    y: (round.y - round.yStep * lag) * flightZoom,
  };
  const eye = calm ? { x: 0, y: 0 } : { x: ship.x * 0.15, y: ship.y * 0.15 };
  const radius = (game.config.bonusRound?.radius ?? 0) * flightZoom;
  drawStars(scene, eye, 0.6);
  drawCorridor(scene, eye);

  round.rings.slice(0, ringsShown).forEach((ring, order) => {
    const scale = 1 / (1 + recession * (ring.seconds + lag * game.stepSeconds));
    const landing = { x: ring.x * flightZoom, y: ring.y * flightZoom };
    // Rings close in on the eye more slowly than they shrink, or the far ones would hide each other.
    const reach = Math.sqrt(scale);
    const center = { x: lerp(eye.x, landing.x, reach), y: lerp(eye.y, landing.y, reach) };
    const pen =
      order === 0 ? screen.pen('lime', weights.bold) : screen.pen('cyan', weights.plain, 1 - order * 0.18);
    pen.trace(polygon(center, radius * scale, 16), true);
    if (order > 0) return;
    screen.pen('lime', weights.fine).trace(polygon(center, radius * scale * 1.18, 16), true);
    // Depth is hard to judge on a flat screen, so ticks mark where the next ring will arrive.
    rays(screen.pen('lime', weights.fine, 0.7), landing, radius * 0.88, radius, 12);
  });

  const bank = 14 * round.xStep;
  const [x, y] = [0.11 * Math.cos(bank), 0.11 * Math.sin(bank)];
  screen.actors(() => drawClawAt(scene, { center: ship, across: { x, y }, inward: { x: y, y: -x } }));
}
