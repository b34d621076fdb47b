import type { Point } from '../../shared/engine/index.ts';
import { around, scatter, weights } from './shapes.ts';
import type { Scene } from './stage.ts';

const starCount = 44;

/** Stars stream out from the eye. `rush`, from 0 to 1, draws them out into streaks. */
export function drawStars({ screen, palette, time, calm }: Scene, eye: Point, rush: number): void {
  const travelled = calm ? 0 : time * 0.14;
  for (let star = 0; star < starCount; star++) {
    const nearness = (scatter(star, 1) + travelled * (1 + (star % 3))) % 1;
    const radius = 0.12 + 1.7 * nearness * nearness;
    const bearing = 2 * Math.PI * scatter(star, 2);
    const length = calm ? 0.002 : radius * (0.015 + 0.22 * rush);
    const pen = screen.pen(palette.shot, weights.hair, nearness > 0.45 ? 0.6 : 0.25);
    pen.trace([around(eye, bearing, radius), around(eye, bearing, radius + length)]);
  }
}

/** Clouds of the level's colours, drifting round the edge of the picture. */
export function drawClouds({ screen, palette, time, calm }: Scene): void {
  const colors = [palette.web ?? 'navy', palette.enemies.flipper ?? 'maroon', 'navy'];
  colors.forEach((color, at) => {
    const center = around({ x: 0, y: 0 }, at * 2.1 + 0.7 + (calm ? 0 : time * (0.1 + 0.04 * at)), 1.05);
    screen.wash({ color, center, radius: 1.05, strengths: [at === 1 ? 0.2 : 0.3, 0] });
  });
}
