import { towards } from './pilot.ts';
import type { Proof } from './proof.ts';
import type { ZapState } from './state.ts';
import { playDeal } from './zap.ts';

/** Two turns, a slide across the widest jar and a drop, with room to spare. */
const maxPresses = 16;

/** Plays a proof's moves through the real engine, by turns, slides and drops, and returns how it ends. */
export function replay({ deal, moves }: Proof): ZapState {
  const game = playDeal(deal, 'calm');
  const { state } = game;
  for (const move of moves) {
    for (let press = 0; state.capsule && press < maxPresses; press++) {
      game.step(towards(state.capsule, move) ?? { drop: true });
    }
    while (state.phase === 'popping' || state.phase === 'settling') game.step();
  }
  return state;
}
