import { behindGlass, create } from './glass.ts';
import { PixelPanel } from './pixel-panel.ts';
import type { Screen } from './screen.ts';
import type { PixelScreen } from './surface.ts';

/** A colour liquid-crystal panel of this many pixels. What moves on it leaves a short trace. */
export function pixels(width: number, height: number): Screen<PixelScreen> {
  return {
    width,
    height,
    createDisplay() {
      const panel = Object.assign(create('dt-pixel-panel', PixelPanel), { columns: width, rows: height });
      return {
        element: behindGlass(panel),
        show(draw, size, seconds) {
          Object.assign(panel, { columns: size.width, rows: size.height });
          panel.paint(draw, seconds);
          return !panel.settled;
        },
      };
    },
  };
}
