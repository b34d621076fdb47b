import type { Sprite, PixelScreen } from '../../shared/game.ts';
import { effectSteps } from '../engine/game.ts';
import type { Effect } from '../engine/state.ts';
import * as props from './art/props.ts';
import { outlined } from './tiles.ts';

interface Burst {
  pieces: Sprite[];
  count: number;
  speed: number;
  gravity: number;
  /** How far above the effect's point the pieces start. */
  lift: number;
}

const bursts: Partial<Record<Effect['kind'], Burst>> = {
  shards: {
    pieces: [props.shard, props.plank, props.shard],
    count: 14,
    speed: 2.2,
    gravity: 0.045,
    lift: 28,
  },
  feathers: { pieces: [props.feather], count: 7, speed: 0.9, gravity: 0.012, lift: 0 },
  sparkle: { pieces: [props.star], count: 6, speed: 0.8, gravity: 0, lift: 20 },
};

/** Steps of this angle never line up, so a burst looks scattered without a generator. */
const goldenAngle = 2.39996;

function paintBurst(
  screen: PixelScreen,
  { x, y, age, kind }: Effect,
  { pieces, count, speed, gravity, lift }: Burst,
): void {
  for (let index = 0; index < count; index++) {
    const travel = (3 + age) * speed * (0.45 + (index % 4) / 5);
    const angle = index * goldenAngle;
    screen.sprite(
      pieces[index % pieces.length] as Sprite,
      x + travel * Math.cos(angle) - 2,
      y - lift + travel * (Math.sin(angle) - (gravity > 0.02 ? 0.5 : 0)) + gravity * age * age,
      {
        flipX: (index + (age >> 3)) % 2 === 0,
        flipY: index % 3 === 0,
        outline: kind === 'feathers' && !screen.print ? 'steel' : 'black',
        alpha: Math.min(1, (effectSteps - age) / 10),
      },
    );
  }
}

/** With `calm` there are no particles: only the marks that say what happened, standing still. */
export function paintEffect(screen: PixelScreen, effect: Effect, calm: boolean): void {
  const { kind, x, y, age } = effect;
  const burst = bursts[kind];
  if (burst && !calm) paintBurst(screen, effect, burst);
  if (kind === 'splat')
    screen.sprite(props.splat, x - 4, y - 5, {
      ...outlined,
      alpha: calm ? 1 : Math.min(1, (effectSteps - age) / 12),
    });
  if (kind === 'sparkle') screen.sprite(props.mirror, x - 3, y - 38 - (calm ? 0 : age / 3), outlined);
  if (kind === 'dust' && !calm && age < 14) {
    for (const side of [-1, 1])
      screen.disc(x + side * (6 + age / 2), y - 2 - age / 5, 3 - age / 6, 'silver', 0.7);
  }
}
