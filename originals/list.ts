/** Every game, in the order of the manual. The build, the stories and the contract tests all go by this list. */
export const originals = [
  // One to a line.
  'snake',
  'rim',
  'zap',
  'tamp',
  'mirror-delivery',
] as const;

export type Original = (typeof originals)[number];
