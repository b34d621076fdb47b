import type { Decorator } from '@storybook/web-components-vite';
import { UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { printSettings, readSettings, settingsEvent, uncarried } from '../stories/stage/carried-settings.ts';

/** The address that the frame was loaded with. It is read once. */
let arrival = location.search;

export const withCarriedSettings: Decorator = (story, { id, args, initialArgs, argTypes, viewMode }) => {
  if (viewMode !== 'story') return story();
  const channel = addons.getChannel();
  const updatedArgs = readSettings(arrival, id, Object.keys(argTypes));
  arrival = '';
  if (Object.keys(updatedArgs).length > 0) channel.emit(UPDATE_STORY_ARGS, { storyId: id, updatedArgs });
  else channel.emit(settingsEvent, printSettings(uncarried(args, initialArgs)));
  return story();
};
