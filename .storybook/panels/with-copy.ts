import type { Decorator } from '@storybook/web-components-vite';
import { addons } from 'storybook/preview-api';
import { writePrompt } from '../../stories/copy/prompt.ts';
import { writeSnippets } from '../../stories/copy/snippets.ts';
import { exampleOf, settingFor } from '../../stories/stage/story-example.ts';
import { copyEvent, type CopyMessage } from './channel.ts';

export const withCopy: Decorator = (story, { id, args, parameters, globals }) => {
  const example = exampleOf(parameters, args);
  const setting = settingFor(globals);
  const message: CopyMessage = {
    storyId: id,
    snippets: {
      installed: writeSnippets(example, setting),
      unpacked: writeSnippets(example, { ...setting, files: 'unpacked' }),
      served: writeSnippets(example, { ...setting, files: 'served' }),
    },
    prompt: writePrompt(example, setting),
  };
  addons.getChannel().emit(copyEvent, message);
  return story();
};
