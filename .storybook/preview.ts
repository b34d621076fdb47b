import '../tokens/generated/tokens.css';
import '../stories/manual/fonts.css';
import '../stories/manual/manual.css';
import '../stories/stage/stage.css';
import '../kit/index.ts';
import type { Preview } from '@storybook/web-components-vite';
import { configure } from 'storybook/test';
import { titleCase } from '../stories/copy/markup.ts';
import { withStage } from '../stories/stage/stage.ts';
import { finishes, volumes } from '../tokens/index.ts';
import { modes } from './chromatic-modes.ts';
import { withCopy } from './panels/with-copy.ts';
import { withCarriedSettings } from './with-carried-settings.ts';

const items = (names: readonly string[]): { value: string; title: string }[] =>
  names.map((value) => ({ value, title: titleCase(value) }));

// A play function's `waitFor` and `findBy` would give up after a second, which a slow machine can spend on one import.
configure({ asyncUtilTimeout: 30_000 });

// A key that a game or a part has used must not also work one of Storybook's shortcuts.
document.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withStage, withCopy, withCarriedSettings],
  // The renderer leaves the last story in the page, hidden, where a timer or a tone would run on.
  beforeEach:
    ({ canvasElement }) =>
    () =>
      canvasElement.replaceChildren(),
  initialGlobals: { finish: finishes[0], volume: volumes[0], motion: 'auto' },
  globalTypes: {
    finish: {
      description: 'Finish',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: [...items(finishes), { value: 'all', title: 'All finishes' }],
      },
    },
    volume: {
      description: 'Volume',
      toolbar: {
        icon: 'contrast',
        dynamicTitle: true,
        items: [...items(volumes), { value: 'both', title: 'Both volumes' }],
      },
    },
    motion: {
      description: 'Motion',
      toolbar: {
        icon: 'lightning',
        dynamicTitle: true,
        items: [
          { value: 'auto', title: 'System motion' },
          { value: 'reduce', title: 'Reduced motion' },
          { value: 'full', title: 'Full motion' },
        ],
      },
    },
  },
  parameters: {
    layout: 'fullscreen',
    chromatic: { modes },
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: { renderer: async () => (await import('../stories/manual/renderer.ts')).manualRenderer },
  },
};

export default preview;
