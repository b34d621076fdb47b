import { behindGlass, create } from './glass.ts';
import type { Screen } from './screen.ts';
import { Drawing } from './vectors/drawing.ts';
import { VectorPanel } from './vectors/vector-panel.ts';
import type { VectorScreen } from './vectors/vector-screen.ts';

/** A square screen of glowing lines, which runs from -1 to 1 across and down. */
export function vectors(): Screen<VectorScreen> {
  return {
    width: 2,
    height: 2,
    createDisplay() {
      const panel = create('dt-vector-screen', VectorPanel);
      return {
        element: behindGlass(panel),
        show(draw, _, seconds) {
          const drawing = new Drawing();
          draw(drawing);
          return panel.show(drawing, seconds);
        },
        pointAt: ({ x, y }) => ({ x: 2 * x - 1, y: 2 * y - 1 }),
      };
    },
  };
}
