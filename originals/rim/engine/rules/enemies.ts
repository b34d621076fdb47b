import { nextRandom, randomItem } from '../../../shared/engine/index.ts';
import { eitherWay } from '../behaviours/behaviour.ts';
import { behaviourOf } from '../behaviours/index.ts';
import { bodyAt, standStill } from '../motion.ts';
import { countDown, kindOf, stepSeconds, type Play } from '../play.ts';
import type { Enemy, KillCause } from '../state.ts';
import { nearestLane } from '../webs/web.ts';
import { award } from './score.ts';
import { countKill } from './tokens.ts';

export function describeEnemy({
  id,
  kind,
  lane,
  depth,
}: Enemy): Pick<Enemy, 'id' | 'kind' | 'lane' | 'depth'> {
  return { id, kind, lane, depth };
}

export function addEnemy(play: Play, name: string, lane: number, depth: number): Enemy {
  const { state, config } = play;
  const kind = config.kinds[name]!;
  const enemy: Enemy = {
    lane,
    depth,
    laneStep: 0,
    depthStep: 0,
    id: state.nextId++,
    kind: name,
    hits: kind.hits,
    mode: 'climb',
    toGo: 0,
    direction: eitherWay(play),
    waitSeconds: 0,
    rounds: 0,
    turnDepth: 0,
    rimSeconds: 0,
  };
  behaviourOf(kind).enter?.(play, enemy, kind);
  state.enemies.push(enemy);
  return enemy;
}

/** Makes a new list, so that a loop over the old one carries on undisturbed. */
function remove({ state }: Play, enemy: Enemy): void {
  state.enemies = state.enemies.filter((other) => other !== enemy);
}

/** Cargo lands to the left and right in turn, further out each time. */
function dropCargo(play: Play, enemy: Enemy): void {
  const kind = kindOf(play, enemy);
  if (kind.behaviour !== 'tanker') return;
  const cargo = kind.cargo.slice(0, Math.max(0, play.level.maxEnemies - play.state.enemies.length));
  cargo.forEach((name, index) => {
    const offset = (index % 2 ? 1 : -1) * (1 + Math.floor(index / 2));
    addEnemy(play, name, nearestLane(play.web, enemy.lane + offset), enemy.depth);
  });
  play.emit({ type: 'split', ...describeEnemy(enemy), cargo });
}

export function killEnemy(play: Play, enemy: Enemy, cause: KillCause): void {
  const worth = kindOf(play, enemy).points;
  const points = typeof worth === 'number' ? worth : randomItem(play.state, worth);
  remove(play, enemy);
  play.emit({ type: 'enemy-killed', ...describeEnemy(enemy), points, cause });
  award(play, points);
  if (cause === 'shot' || cause === 'droid') dropCargo(play, enemy);
  if (cause !== 'clear') countKill(play, enemy);
}

export function killAll(play: Play, cause: KillCause): void {
  for (const enemy of play.state.enemies) killEnemy(play, enemy, cause);
  play.state.enemyShots = [];
}

function fireUpLane(play: Play, enemy: Enemy, fireRate: number): void {
  const { state, level, config } = play;
  if (fireRate === 0 || enemy.depth < config.enemyFire.minDepth) return;
  if (nextRandom(state) >= fireRate * level.fireRate * stepSeconds) return;
  if (state.enemyShots.filter(({ source }) => source === 'enemy').length >= level.maxShots) return;
  const lane = nearestLane(play.web, enemy.lane);
  state.enemyShots.push({ ...bodyAt(lane, enemy.depth), source: 'enemy', speed: -level.shotSpeed });
  play.emit({ type: 'fire', lane, source: 'enemy' });
}

export function moveEnemies(play: Play): void {
  for (const enemy of play.state.enemies) {
    const kind = kindOf(play, enemy);
    standStill(enemy);
    enemy.waitSeconds = countDown(enemy.waitSeconds);
    if (enemy.depth <= 0) enemy.rimSeconds += stepSeconds;
    const isSpent = enemy.rimSeconds > (kind.rimSeconds ?? Infinity);
    const fate = isSpent ? 'leave' : behaviourOf(kind).step(play, enemy, kind);
    if (!fate) {
      fireUpLane(play, enemy, kind.fireRate);
      continue;
    }
    remove(play, enemy);
    if (fate === 'split') dropCargo(play, enemy);
    else play.emit({ type: 'enemy-left', ...describeEnemy(enemy) });
  }
}
