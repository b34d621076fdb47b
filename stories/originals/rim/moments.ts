import {
  createPilot,
  createRimShooter,
  tempest2000Preset,
  tempestPreset,
} from '../../../originals/rim/engine/index.ts';
import type { RimShooter, RimState } from '../../../originals/rim/engine/index.ts';
import type { RimHandle } from '../../../originals/rim/index.ts';
import type { Moment } from '../shared/game-stories.ts';
import { playedUntil, stepUntil } from '../shared/moments.ts';

type Hooks = RimHandle['hooks'];

const presets = { tempest: tempestPreset, tempest2000: tempest2000Preset };

/** The pilot plays a level until `reached`; `then` carries on by hand, so that the screen sees what happens. */
function moment(
  preset: keyof typeof presets,
  level: number,
  reached: (state: RimState) => boolean,
  then?: (hooks: Hooks) => void,
): Moment<RimHandle> {
  const create = (): RimShooter => {
    const game = createRimShooter(presets[preset]({ seed: 7 }));
    game.reset(level);
    return game;
  };
  const snapshot = playedUntil(create, createPilot, reached);
  return {
    options: { preset, level },
    arrange(hooks) {
      hooks.load(snapshot());
      then?.(hooks);
    },
  };
}

function hold(hooks: Hooks, control: 'fire' | 'zap', steps: number): void {
  hooks.press(control);
  hooks.step(steps);
  hooks.release(control);
}

function crowded({ enemies, score }: RimState): boolean {
  return score > 500 && enemies.length >= 5;
}

/** A fuseball could reach the claw before the picture is taken, and hide it. */
function crowdedElsewhere(state: RimState): boolean {
  return crowded(state) && state.enemies.every(({ kind }) => kind !== 'fuseball');
}

/** Lets the enemies come near enough to be seen well. */
function letThemClimb(hooks: Hooks, depth: number): void {
  stepUntil(hooks, ({ enemies }) => enemies.some((enemy) => enemy.depth < depth));
}

function openFire(hooks: Hooks): void {
  letThemClimb(hooks, 0.22);
  hold(hooks, 'fire', 22);
}

export const showcase = moment(
  'tempest2000',
  18,
  (state) => state.droid !== null && crowded(state),
  openFire,
);

export const playing = moment('tempest', 12, crowdedElsewhere, openFire);

export const superzapper = moment('tempest', 7, crowded, (hooks) => {
  letThemClimb(hooks, 0.1);
  hold(hooks, 'zap', 9);
});

export const powerUp = moment(
  'tempest2000',
  2,
  ({ tokensTaken, tokens, claw }) =>
    tokensTaken === 4 && tokens.some(({ lane, depth }) => lane === claw.lane && depth < 0.03),
  (hooks) => hold(hooks, 'fire', 20),
);

export const flyDown = moment('tempest', 13, ({ phase, claw }) => phase === 'flydown' && claw.depth > 0.08);

export const bonusRound = moment(
  'tempest2000',
  1,
  ({ bonus }) => bonus?.rings.length === 10 && bonus.rings[0]!.seconds < 0.2,
);

export const lost = moment('tempest', 3, crowded, (hooks) => {
  stepUntil(hooks, ({ phase }) => phase === 'dying');
  hooks.step(16);
});

export const paused = moment('tempest', 12, crowdedElsewhere, (hooks) => {
  openFire(hooks);
  hooks.pause();
});

/** A better run has finished first, so that this one is no new best. */
export const gameOver = moment('tempest2000', 7, crowded, (hooks) => {
  const run = structuredClone(hooks.state);
  hooks.load({ ...run, phase: 'over', score: 48_250 });
  hooks.load(run);
  stepUntil(hooks, ({ phase }) => phase === 'over');
});
