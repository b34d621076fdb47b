import type { finishes, volumes } from './generated/values.ts';

export { finishes, finishTokens, scaleTokens, volumes, volumeTokens } from './generated/values.ts';

export type Finish = (typeof finishes)[number];
export type Volume = (typeof volumes)[number];
