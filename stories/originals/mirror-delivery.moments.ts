import { carriedCrate } from '../../originals/mirror-delivery/engine/crates.ts';
import { distance } from '../../originals/mirror-delivery/engine/geometry.ts';
import {
  createMirrorDelivery,
  createPilot,
  type MirrorDeliveryPilot,
  type MirrorDeliveryState,
} from '../../originals/mirror-delivery/engine/index.ts';
import { playedUntil } from './shared/moments.ts';

function bothPilots(): MirrorDeliveryPilot {
  const [luke, crow] = [createPilot(), createPilot({ role: 'crow' })];
  return (game) => ({ ...luke(game), ...crow(game) });
}

function played(
  level: number,
  reached: (state: MirrorDeliveryState) => boolean,
  pilot = bothPilots,
): () => MirrorDeliveryState {
  return playedUntil(() => createMirrorDelivery({ seed: 7, level }), pilot, reached);
}

export const heavyLoad = played(
  3,
  (state) => (carriedCrate(state)?.weight ?? 0) >= 3 && state.luke.vx > 1 && state.luke.x > 150,
);

export const shotAboutToLand = played(1, (state) => {
  const { luke, shots } = state;
  return (
    carriedCrate(state) !== undefined &&
    luke.x > 120 &&
    shots.some(({ x, y }) => Math.abs(x - luke.x - luke.vx) < 6 && y > luke.y - 40 && y < luke.y)
  );
});

export const candyLeap = played(
  4,
  (state) =>
    carriedCrate(state) !== undefined && state.luke.boost > 0 && state.luke.vy > 0 && state.luke.vx > 4,
);

export const crowJustHit = played(2, ({ crow }) => crow.stun === 284 && !crow.hidden);

export const sightClosing = played(
  6,
  ({ crow, sight }) => crow.guard === 0 && !crow.hidden && crow.x > 180 && distance(sight, crow) < 60,
);

export const catLeaping = played(5, ({ cat }) => cat !== null && cat.stay > 200 && cat.leap.step === 16);

export const allDelivered = played(
  1,
  ({ winner }) => winner === 'luke',
  () => createPilot(),
);

/** Luke stands and watches. */
export const timeUp = played(
  7,
  ({ winner }) => winner === 'crow',
  () => createPilot({ role: 'crow' }),
);
