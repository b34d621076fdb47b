import '../tokens/generated/tokens.css';
import '../stories/manual/fonts.css';
import '../stories/manual/manual.css';
import '../stories/stage/stage.css';
import '../kit/index.ts';
import type { Preview } from '@storybook/web-components-vite';
import { configure } from 'storybook/test';
import { detent } from '../kit/integrations/storybook/index.ts';
import { withStage } from '../stories/stage/stage.ts';
import { withCopy } from './panels/with-copy.ts';
import { withCarriedSettings } from './with-carried-settings.ts';

// A play function's `waitFor` and `findBy` would give up after a second, which a slow machine can spend on one import.
configure({ asyncUtilTimeout: 30_000 });

// A key that a game or a part has used must not also work one of Storybook's shortcuts.
document.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());

// The stage puts the add-on's sheets on the manual's own ground.
const addon = detent({ decorate: false });

const preview: Preview = {
  ...addon,
  tags: ['autodocs'],
  decorators: [withStage, withCopy, withCarriedSettings],
  // The renderer leaves the last story in the page, hidden, where a timer or a tone would run on.
  beforeEach:
    ({ canvasElement }) =>
    () =>
      canvasElement.replaceChildren(),
  parameters: {
    ...addon.parameters,
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: { renderer: async () => (await import('../stories/manual/renderer.ts')).manualRenderer },
  },
};

// Storybook reads `tags` from this file's text, so the export must stay a plain object.
export default preview;
