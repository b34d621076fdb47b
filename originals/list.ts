/** Every game, in the order of the manual. The build, the stories and the contract tests all go by this list. */
export const originals = ['snake', 'tamp', 'rim', 'zap', 'mirror-delivery'] as const;

export type Original = (typeof originals)[number];
