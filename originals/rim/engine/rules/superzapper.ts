import { randomItem } from '../../../shared/engine/random.ts';
import type { RimConfig } from '../config/config.ts';
import type { Play } from '../play.ts';
import { killAll, killEnemy } from './enemies.ts';

export function fullCharge({ superzapper }: RimConfig): number {
  return superzapper ? 1 + superzapper.singles : 0;
}

/** From a full charge it kills everything; after that, one enemy at random. */
export function superzap(play: Play): void {
  const { state, config } = play;
  if (state.zaps === 0) return;
  const clear = state.zaps-- === fullCharge(config);
  const kills = clear ? state.enemies.length : Math.min(state.enemies.length, 1);
  state.zapSeconds = config.timings.zap;
  play.emit({ type: 'zap', clear, kills });
  if (clear) killAll(play, 'zap');
  else if (kills > 0) killEnemy(play, randomItem(state, state.enemies), 'zap');
}
