import { randomItem } from '../../../shared/engine/index.ts';
import type { RimConfig } from '../config/config.ts';
import type { Play } from '../play.ts';
import { killAll, killEnemy } from './enemies.ts';

export function fullCharge({ superzapper }: RimConfig): number {
  return superzapper ? 1 + superzapper.singles : 0;
}

/** From a full charge it kills everything; after that, one enemy at random, and it is not spent on none. */
export function superzap(play: Play): void {
  const { state, config } = play;
  const clear = state.zaps === fullCharge(config);
  if (state.zaps === 0 || (!clear && state.enemies.length === 0)) return;
  state.zaps--;
  state.zapSeconds = config.timings.zap;
  play.emit({ type: 'zap', clear, kills: clear ? state.enemies.length : 1 });
  if (clear) killAll(play, 'zap');
  else killEnemy(play, randomItem(state, state.enemies), 'zap');
}
