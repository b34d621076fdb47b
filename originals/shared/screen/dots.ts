import '../../../kit/parts/matrix/matrix.ts';
import { Afterglow } from './afterglow.ts';
import { DotPicture, type DotScreen } from './dot-picture.ts';
import type { Screen } from './screen.ts';

/** A matrix of this many lamps, in the finish's dot colour. They light at once and take a moment to dim. */
export function dots(width: number, height: number): Screen<DotScreen> {
  return {
    width,
    height,
    createDisplay() {
      const element = Object.assign(document.createElement('dt-matrix'), { columns: width, rows: height });
      const afterglow = new Afterglow();
      let shownRings = '';
      return {
        element,
        show(draw, size, seconds) {
          const picture = new DotPicture(size);
          draw(picture);
          const { levels, rings } = picture;
          Object.assign(element, { columns: size.width, rows: size.height });
          if (afterglow.approach(levels, seconds) || rings.join() !== shownRings)
            element.draw(afterglow.levels, rings);
          shownRings = rings.join();
          return !afterglow.hasReached(levels);
        },
      };
    },
  };
}
