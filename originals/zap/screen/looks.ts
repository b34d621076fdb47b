import type { LookArt } from './look.ts';
import { classic } from './looks/classic.ts';
import { garden } from './looks/garden.ts';
import { kawaii } from './looks/kawaii.ts';
import { ocean } from './looks/ocean.ts';
import { space } from './looks/space.ts';

export const looks = ['classic', 'space', 'garden', 'ocean', 'kawaii'] as const;

export type Look = (typeof looks)[number];

export const artOf: Record<Look, LookArt> = { classic, space, garden, ocean, kawaii };
