import { chosenLook, type Globals, type Look as AnyLook } from '../../kit/integrations/storybook/toolbar.ts';
import { finishes, type Finish } from '../../tokens/index.ts';

export type { Globals };
export type Look = AnyLook<Finish>;

/** The one of our looks that stands for the toolbar. */
export function lookOf(globals: Globals): Look {
  return chosenLook(globals, finishes);
}
