/** The enemies and colours that the 2000 preset and the tour share. */
import type { Palette } from '../config/config.ts';
import type { Kind } from '../config/kinds.ts';
import { classicKinds, flipperKind, ordinary, palette } from './common.ts';

export function neonKinds(): Record<string, Kind> {
  return {
    ...classicKinds(),
    'demon-head': flipperKind({ points: 400, hits: 3, speed: 0.7, fireRate: 2, rimSeconds: 0.5 }),
    'mutant-flipper': flipperKind({ points: 300, hits: 2, speed: 1.15, rimSeconds: 4 }),
    spark: { behaviour: 'spark', ...ordinary, points: 250, speed: 1.2, rimSeconds: 6, runSpeed: 2.6 },
    mirror: { behaviour: 'mirror', ...ordinary, points: 500, hits: 4, holdDepth: 0.55, returnSpeed: 0.6 },
    ufo: {
      behaviour: 'ufo',
      ...ordinary,
      points: 750,
      speed: 1.4,
      height: 0.04,
      driftSpeed: 2.5,
      warnSeconds: 0.8,
      strikeSeconds: 0.35,
      strikes: 4,
    },
  };
}

export function neonPalettes(): Record<string, Palette> {
  const newcomers = { 'demon-head': 'orange', 'mutant-flipper': 'white' };
  return {
    violet: palette('violet', { ...newcomers, tanker: 'cyan', pulsar: 'lime' }),
    cyan: palette('cyan', { ...newcomers, tanker: 'pink', pulsar: 'yellow', claw: 'lime' }),
    pink: palette('pink', { ...newcomers, flipper: 'cyan', tanker: 'lime', pulsar: 'blue', ufo: 'green' }),
    green: palette('green', { ...newcomers, flipper: 'pink', spiker: 'orange', spike: 'orange' }),
    blue: palette('blue', newcomers),
    orange: palette('orange', {
      ...newcomers,
      claw: 'white',
      flipper: 'cyan',
      pulsar: 'pink',
      'demon-head': 'lime',
    }),
  };
}
