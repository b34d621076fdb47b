import type { Direction } from '../shared/engine/direction.ts';
import type { Tamp } from './engine/types.ts';

export const messages = {
  title: 'Tamp',
  help: 'Arrows or W, A, S and D walk. Space sets a charge.',
  mine: 'The mine',
  charge: 'Charge',
  level: 'Level',
  lives: 'Lives',
  clock: 'Seconds left',
  reach: 'Reach',
  charges: 'Charges',
  speed: 'Speed',
  pause: 'Pause',
  levelNumber: 'Level {level}',
  chain: 'Chain',
  cross: 'Longer reach',
  canister: 'Extra charge',
  boot: 'Faster boots',
  nugget: 'Nugget',
  hatch: 'Hatch open',
  cleared: 'Cleared',
  bonus: 'Level cleared. Time bonus {points}.',
  blast: 'Blast',
  caught: 'Caught',
  time: 'Time',
  cart: 'Cart',
  lost: '{cause}. Lives left: {lives}.',
  hurry: '{seconds} seconds left.',
};

export interface TampTypes {
  engine: Tamp;
  options: Record<never, never>;
  control: Direction | 'charge';
  message: keyof typeof messages;
}
