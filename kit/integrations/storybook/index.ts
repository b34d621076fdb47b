/** `detent/storybook`: the finish, volume and motion toolbar, sheets of looks, and the modes for Chromatic. */
import { finishes as ownFinishes, volumes } from '../../../tokens/index.ts';
import { settle } from '../testing/settle.ts';
import { elementSheet, frameSheet, litSheet, type CreateElement } from './sheets.ts';
import { cellsFor, chosenLook, globalsFor, globalTypes, type Finishes, type Globals } from './toolbar.ts';

export interface DetentOptions {
  /** The names of your own finishes. They come before Detent's twelve, and the first is the default. */
  finishes?: readonly string[];
  /** React's or Preact's. With it, a sheet is drawn in one page and not in a frame for each look. */
  createElement?: CreateElement;
  /** Pass `false` if a decorator of your own puts stories in the toolbar's looks. */
  decorate?: boolean;
}

/**
 * Each mode costs one snapshot of every story, so one sheet holds every look.
 * A mode's name identifies its baseline: renaming one throws away what was accepted.
 */
export const modes = {
  'every look': { finish: 'all', volume: 'both', viewport: 1600 },
};

/** What Storybook calls preview annotations. The types are ours, so that the package does not depend on Storybook. */
export interface Annotations {
  globalTypes: Record<string, object>;
  initialGlobals: Record<string, string>;
  parameters: { chromatic: { modes: typeof modes } };
}

interface StoryContext {
  id: string;
  globals: Globals;
  tags: string[];
  viewMode: string;
  parameters: { renderer?: string };
  canvasElement: HTMLElement;
}

function drawing(finishes: Finishes, createElement: CreateElement | undefined): object {
  const framed = new WeakMap<HTMLElement, ReturnType<typeof frameSheet>>();

  function decorator(story: () => unknown, context: StoryContext): unknown {
    const { canvasElement: canvas, viewMode, globals } = context;
    const { finish, volume, motion = 'auto' } = chosenLook(globals, finishes);
    // On the page too, for dialogs and menus that are drawn outside the story.
    for (const element of viewMode === 'story' ? [canvas, document.documentElement] : [canvas])
      Object.assign(element.dataset, { finish, volume, motion });
    framed.get(canvas)?.remove();

    const cells = cellsFor(globalsFor(context), finishes);
    if (cells.length === 1) return story();
    if (createElement) return elementSheet(cells, story, createElement);
    if (context.parameters.renderer === 'web-components') return litSheet(cells, () => story());
    framed.set(canvas, frameSheet(cells, context.id, canvas));
    return story();
  }

  return {
    decorators: [decorator],
    beforeEach:
      ({ canvasElement }: StoryContext) =>
      () =>
        framed.get(canvasElement)?.remove(),
    // Chromatic takes its picture when this is done.
    async afterEach({ canvasElement }: StoryContext) {
      await framed.get(canvasElement)?.ready;
      if (navigator.userAgent.includes('Chromatic')) await settle();
    },
  };
}

/** The add-on. Storybook merges it with your own preview, whose settings win. */
export function detent({
  finishes: added = [],
  createElement,
  decorate = true,
}: DetentOptions = {}): Annotations {
  const [first = ownFinishes[0], ...rest] = new Set([...added, ...ownFinishes]);
  const finishes: Finishes = [first, ...rest];
  return {
    ...(decorate && drawing(finishes, createElement)),
    globalTypes: globalTypes(finishes),
    initialGlobals: { finish: first, volume: volumes[0], motion: 'auto' },
    parameters: { chromatic: { modes } },
  };
}
