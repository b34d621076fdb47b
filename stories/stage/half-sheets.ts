import { modes } from '../../kit/integrations/storybook/index.ts';

const whole = modes['every look'];

/** Parameters for a story whose sheet of 24 looks is too large or too slow for Chromatic. */
export const halfSheets = {
  chromatic: {
    modes: {
      'every look': { disable: true },
      'every finish, tactile': { ...whole, volume: 'tactile' },
      'every finish, quiet': { ...whole, volume: 'quiet' },
    },
  },
};
