/** The ranges that many config fields share. */
import { integer, number } from '../../../shared/engine/index.ts';

export const share = number({ min: 0, max: 1 });
export const seconds = number({ min: 0, max: 3600 });
export const duration = number({ min: 0.01, max: 3600 });
export const rate = number({ min: 0, max: 1000 });
export const speed = number({ min: 0.01, max: 1000 });
export const height = number({ min: 0.001, max: 1 });
export const points = integer({ min: 0, max: 1e9 });
export const count = integer({ min: 0, max: 10_000 });
export const countFromOne = integer({ min: 1, max: 10_000 });
