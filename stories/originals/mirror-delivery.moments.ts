import { carriedCrate } from '../../originals/mirror-delivery/engine/crates.ts';
import { distance } from '../../originals/mirror-delivery/engine/geometry.ts';
import {
  createMirrorDelivery,
  createPilot,
  type MirrorDeliveryPilot,
  type MirrorDeliveryState,
} from '../../originals/mirror-delivery/engine/index.ts';
import type { Point } from '../../originals/shared/engine/direction.ts';
import { playedUntil } from './shared/moments.ts';

type Moment = () => MirrorDeliveryState;

/** The pilot plays Luke, while the Crow fills up at its nest and then, from step `from`, hovers at a point. */
function played(
  level: number,
  reached: (state: MirrorDeliveryState) => boolean,
  hover?: Point,
  from = 10,
): Moment {
  const bothSides = (): MirrorDeliveryPilot => {
    const luke = createPilot();
    return (game) => ({ ...luke(game), peck: true, pointer: game.state.steps > from ? hover : undefined });
  };
  return playedUntil(() => createMirrorDelivery({ seed: 7, level }), bothSides, reached);
}

function weightOf(state: MirrorDeliveryState): number {
  return carriedCrate(state)?.weight ?? 0;
}

export const heavyLoad = played(
  5,
  (state) =>
    weightOf(state) >= 3 && state.luke.stance === 'ground' && state.luke.vx < 0 && state.luke.y < 300,
);

const inTheOpen = played(1, (state) => weightOf(state) > 0 && state.luke.x > 270, { x: 280, y: 250 });

export function shotAboutToLand(): MirrorDeliveryState {
  const state = inTheOpen();
  return { ...state, shots: [{ x: state.luke.x + 4, y: state.luke.y - 36 }] };
}

export const candyLeap = played(4, (state) => weightOf(state) > 0 && state.luke.vy > 0 && state.luke.vx > 4, {
  x: 330,
  y: 84,
});

export const crowJustHit = played(1, ({ crow }) => crow.stun === 292, { x: 400, y: 190 });

export const sightClosing = played(
  2,
  ({ crow, sight }) => distance(sight, crow) < 38,
  { x: 400, y: 110 },
  60,
);

/** The Crow keeps getting shot, which brings the Cat. */
export const catLeaping = played(
  3,
  ({ cat }) =>
    cat !== null && cat.x < 560 && cat.y < 260 && cat.leap.step === 12 && cat.leap.to.x < cat.x - 50,
  { x: 460, y: 110 },
);

const onHisWayBack = played(
  1,
  (state) => weightOf(state) === 0 && state.steps > 360 && state.luke.y === 368 && state.luke.x < 300,
);

export function catAtHisFeet(): MirrorDeliveryState {
  const state = onHisWayBack();
  const at = { x: state.luke.x + 2, y: state.luke.y };
  const leap = { from: at, to: { x: at.x - 96, y: at.y }, step: 0, steps: 42 };
  return { ...state, cat: { ...at, from: at, facing: -1, stay: 0, rest: 30, leap } };
}

export const allDelivered = played(1, ({ winner }) => winner === 'luke');

/** Luke stands and watches. */
export const timeUp = playedUntil(
  () => createMirrorDelivery({ seed: 7, level: 6 }),
  () => createPilot({ role: 'crow' }),
  ({ winner }) => winner === 'crow',
);
