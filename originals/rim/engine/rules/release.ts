import { randomBelow, shuffled, type Seeded } from '../../../shared/engine/index.ts';
import type { Level, RimConfig } from '../config/config.ts';
import { countDown, type Play } from '../play.ts';
import { laneCount } from '../webs/web.ts';
import { addEnemy, describeEnemy } from './enemies.ts';

export function lineUp(source: Seeded, level: Level): string[] {
  // Sorted, so that the order of a config's keys makes no difference to the game.
  const names = Object.keys(level.enemies).sort();
  return shuffled(
    source,
    names.flatMap((name) => Array<string>(level.enemies[name]!).fill(name)),
  );
}

/** The most enemies that one of this kind can become, counted no further than `limit`. */
function roomFor(config: RimConfig, name: string, limit: number): number {
  const kind = config.kinds[name]!;
  if (kind.behaviour !== 'tanker') return 1;
  let room = 0;
  for (const carried of kind.cargo) if (room <= limit) room += roomFor(config, carried, limit - room);
  return Math.max(room, 1);
}

/** Where in the queue the next enemy due is, or -1. */
function nextDue({ state, level: { release } }: Play): number {
  if (release.mode === 'timed') return state.waitSeconds === 0 ? 0 : -1;
  const present = new Map<string, number>();
  for (const { kind } of state.enemies) present.set(kind, (present.get(kind) ?? 0) + 1);
  const quota = (name: string): number => (Object.hasOwn(release.present, name) ? release.present[name]! : 1);
  return state.waiting.findIndex((name) => (present.get(name) ?? 0) < quota(name));
}

export function releaseEnemies(play: Play): void {
  const { state, level, config, web } = play;
  state.waitSeconds = countDown(state.waitSeconds);
  if (state.waiting.length === 0) return;
  const index = nextDue(play);
  const name = state.waiting[index];
  if (index < 0 || name === undefined) return;

  let room = roomFor(config, name, level.maxEnemies);
  for (const enemy of state.enemies) room += roomFor(config, enemy.kind, level.maxEnemies);
  if (room > level.maxEnemies && state.enemies.length > 0) return;

  state.waiting.splice(index, 1);
  if (level.release.mode === 'timed') state.waitSeconds = level.release.seconds;
  const enemy = addEnemy(play, name, randomBelow(state, laneCount(web)), 1);
  play.emit({ type: 'enemy-released', ...describeEnemy(enemy) });
}
