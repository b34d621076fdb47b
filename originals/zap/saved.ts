import { list, object, oneOf, optional } from '../shared/engine/check.ts';
import type { Slot } from '../shared/handheld/store.ts';
import { speeds, type Speed } from './engine/speed.ts';
import { checkLevel } from './engine/zap.ts';
import { looks, type Look } from './screen/looks.ts';

export interface Progress {
  /** The level to offer next. */
  level: number;
  cleared: number[];
}

export interface Settings {
  speed?: Speed;
  look?: Look;
}

export const progressSlot: Slot<Progress> = {
  name: 'progress',
  version: 1,
  check: object<Progress>({ level: checkLevel, cleared: list(checkLevel) }),
  empty: { level: 1, cleared: [] },
};

export const settingsSlot: Slot<Settings> = {
  name: 'settings',
  version: 1,
  check: object<Settings>({ speed: optional(oneOf(speeds)), look: optional(oneOf(looks)) }),
  empty: {},
};
