/**
 * Each mode costs one snapshot of every story, so one sheet holds all 24 looks.
 * A mode's name identifies its baseline: renaming one throws away what was accepted.
 */
export const modes = {
  'every look': { finish: 'all', volume: 'both', viewport: 1600 },
};
