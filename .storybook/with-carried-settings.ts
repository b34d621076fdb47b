import type { Decorator } from '@storybook/web-components-vite';
import { UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import facts from 'virtual:detent/facts';
import { printSettings, readSettings, settingsEvent, uncarried } from '../stories/stage/carried-settings.ts';

/** A story's controls are named after these, and its context does not list them. */
const documented = Object.values(facts.elements).flatMap(({ attributes }) =>
  attributes.flatMap(({ name, property = name }) => [name, property]),
);

/** The address that the frame was loaded with. It is read once. */
let arrival = location.search;

export const withCarriedSettings: Decorator = (story, { id, args, initialArgs, viewMode }) => {
  if (viewMode !== 'story') return story();
  const channel = addons.getChannel();
  const updatedArgs = readSettings(arrival, id, [...documented, ...Object.keys(initialArgs)]);
  arrival = '';
  if (Object.keys(updatedArgs).length > 0) channel.emit(UPDATE_STORY_ARGS, { storyId: id, updatedArgs });
  else channel.emit(settingsEvent, printSettings(uncarried(args, initialArgs)));
  return story();
};
