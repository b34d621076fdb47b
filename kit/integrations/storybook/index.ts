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

/** As much of Storybook's types as is used here, so that the package does not depend on them. */
interface Preview {
  decorators?: unknown;
  afterEach?: unknown;
  beforeEach?: unknown;
  globalTypes?: object;
  initialGlobals?: object;
  parameters?: { chromatic?: object };
}

interface StoryContext {
  id: string;
  globals: Globals;
  tags: string[];
  viewMode: string;
  parameters: { renderer?: string };
  canvasElement: HTMLElement;
}

function drawing(finishes: Finishes, createElement: CreateElement | undefined): Preview {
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
    decorators: decorator,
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

/** Adds Detent to what `.storybook/preview` exports. Where both set something, yours is kept. */
export function withDetent<Given extends object>(given: Given, options: DetentOptions = {}): Given {
  const preview: Preview = given;
  const [first = ownFinishes[0], ...rest] = new Set([...(options.finishes ?? []), ...ownFinishes]);
  const finishes: Finishes = [first, ...rest];
  const added = options.decorate === false ? {} : drawing(finishes, options.createElement);
  const both = (key: keyof Preview): unknown[] => [added[key] ?? [], preview[key] ?? []].flat();
  return {
    ...given,
    decorators: both('decorators'),
    beforeEach: both('beforeEach'),
    afterEach: both('afterEach'),
    globalTypes: { ...globalTypes(finishes), ...preview.globalTypes },
    initialGlobals: { finish: first, volume: volumes[0], motion: 'auto', ...preview.initialGlobals },
    parameters: { ...preview.parameters, chromatic: { modes, ...preview.parameters?.chromatic } },
  };
}
