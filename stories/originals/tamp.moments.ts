import { indexOf, tileAt } from '../../originals/tamp/engine/grid.ts';
import { createPilot, createTamp, type TampState } from '../../originals/tamp/engine/index.ts';
import type { WandererKind } from '../../originals/tamp/engine/types.ts';
import type { TampHandle } from '../../originals/tamp/index.ts';
import { playedUntil } from './shared/moments.ts';

type Hooks = TampHandle['hooks'];

function played(level: number, reached: (state: TampState) => boolean, campaign = true): () => TampState {
  return playedUntil(() => createTamp({ seed: 7, level, campaign }), createPilot, reached);
}

export function hasUncoveredFind({ finds, tiles }: TampState): boolean {
  return finds.some((find) => tileAt(tiles, find) !== 'brick');
}

export const fuseBurning = played(
  3,
  ({ score, charges, player }) =>
    score >= 60 && player.remaining > 8 && charges.some(({ fuse }) => fuse < 110),
);

export const findUncovered = played(
  3,
  (state) =>
    hasUncoveredFind(state) && state.awards.some(({ source, age }) => source === 'brick' && age === 45),
);

export const hatchOpen = played(1, ({ hatch }) => hatch.age >= 70);

export const cartRolling = played(
  5,
  ({ seam, awards }) => awards.length > 1 && seam!.carts.some((cart) => cart.chain !== null && cart.x === 6),
);

export const atTheSump = played(7, ({ phaseAge }) => phaseAge === 100);

export const gasBurning = played(10, ({ blasts }) => blasts.length >= 5);

export const brazierLit = played(
  13,
  ({ seam, blasts, awards, player }) =>
    seam!.braziers.some(({ lit, x }) => lit && Math.abs(x - player.x) > 3) &&
    blasts.length + awards.length === 0,
);

/** Down the last hatch, and long enough after for the ending to say what to press. */
export function reachDaylight(hooks: Hooks): void {
  const { state } = createTamp({ seed: 7, level: 15, campaign: true });
  hooks.load({ ...state, phase: 'cleared', score: 84_650, lives: 2 });
  hooks.step(300);
}

const underWay = played(4, ({ score, blasts }) => score >= 80 && blasts.length === 0, false);

const outskirts = [
  { x: 1, y: 0 },
  { x: 10, y: 10 },
  { x: 12, y: 1 },
  { x: 12, y: 6 },
  { x: 0, y: 7 },
  { x: 1, y: 10 },
];

/** Three charges laid end to end, with one wanderer of each kind in their way, as the last of them fires. */
export function chain(hooks: Hooks): void {
  const state = underWay();
  const charges = [
    { x: 4, y: 4, fuse: 1, chain: null },
    { x: 6, y: 4, fuse: 90, chain: null },
    { x: 8, y: 4, fuse: 120, chain: null },
  ];
  const victims: [WandererKind, number, number][] = [
    ['beetle', 4, 3],
    ['rat', 6, 6],
    ['firedamp', 8, 3],
  ];
  const player = { x: 4, y: 8, heading: 'right', facing: 'right', remaining: 0, taps: [] } as const;
  Object.assign(state.player, player);
  Object.assign(state, { charges, awards: [], finds: [], kit: { reach: 2, charges: 3, speed: 1 } });
  // Everyone else keeps to the edges, clear of the fire and of the player.
  state.wanderers.forEach((wanderer, index) => Object.assign(wanderer, outskirts[index], { remaining: 0 }));
  for (const [kind, x, y] of victims) {
    state.wanderers.push({ kind, x, y, home: { x, y }, heading: 'up', remaining: 0, pace: 90 });
  }
  const galleries = charges.flatMap(({ x, y }) =>
    [-1, 0, 1].flatMap((by) => [
      { x: x + by, y },
      { x, y: y + by },
    ]),
  );
  for (const cell of [...galleries, state.player, ...state.wanderers]) {
    if (tileAt(state.tiles, cell) === 'brick') state.tiles[indexOf(cell)] = 'rubble';
  }
  hooks.load(state);
  hooks.step(22);
}

/** The clock runs out. */
export function loseLife(hooks: Hooks): void {
  hooks.load({ ...fuseBurning(), clock: 1 });
  hooks.step(1);
}
