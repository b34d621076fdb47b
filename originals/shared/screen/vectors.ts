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
      // Another bundle on the page may have registered the tag first.
      const Panel = (customElements.get('dt-vector-screen') as typeof VectorPanel | undefined) ?? VectorPanel;
      const element = new Panel();
      return {
        element,
        show(draw) {
          const drawing = new Drawing();
          draw(drawing);
          element.show(drawing);
          return false;
        },
        pointAt: ({ x, y }) => ({ x: 2 * x - 1, y: 2 * y - 1 }),
      };
    },
  };
}
