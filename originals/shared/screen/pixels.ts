import { PixelPanel } from './pixel-panel.ts';
import type { Screen } from './screen.ts';
import type { PixelScreen } from './surface.ts';

/** A colour liquid-crystal panel of this many pixels. What moves on it leaves a short trace. */
export function pixels(width: number, height: number): Screen<PixelScreen> {
  return {
    width,
    height,
    createDisplay() {
      // Another bundle on the page may have registered the tag first.
      const Panel = (customElements.get('dt-pixel-panel') as typeof PixelPanel | undefined) ?? PixelPanel;
      const element = Object.assign(new Panel(), { columns: width, rows: height });
      return {
        element,
        show(draw, size, seconds) {
          Object.assign(element, { columns: size.width, rows: size.height });
          element.paint(draw, seconds);
          return !element.settled;
        },
      };
    },
  };
}
