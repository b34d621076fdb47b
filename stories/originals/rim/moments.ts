import {
  createPilot,
  createRimShooter,
  tempest2000Preset,
  tempestPreset,
  tourPreset,
} from '../../../originals/rim/engine/index.ts';
import type { RimShooter, RimState } from '../../../originals/rim/engine/index.ts';
import type { RimHandle } from '../../../originals/rim/index.ts';
import type { Moment } from '../shared/game-stories.ts';
import { playedUntil, stepUntil } from '../shared/moments.ts';

type Hooks = RimHandle['hooks'];

const presets = { tour: tourPreset, tempest: tempestPreset, tempest2000: tempest2000Preset };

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

export const tour = moment('tour', 7, ({ phase, phaseSeconds }) => phase === 'playing' && phaseSeconds > 4.5);

function tap(hooks: Hooks, ...controls: Parameters<Hooks['press']>[0][]): void {
  for (const control of controls) {
    hooks.press(control);
    hooks.release(control);
  }
}

function sign(hooks: Hooks, initials: string, from: string): void {
  Array.from(initials).forEach((letter, at) => {
    const places = letter.charCodeAt(0) - from.charCodeAt(at);
    for (let left = Math.abs(places); left > 0; left--) tap(hooks, places < 0 ? 'left' : 'right');
    tap(hooks, 'fire');
  });
}

/** Other runs have finished first, so that this one has a table to join and is no new best. */
function finishAfterOthers(hooks: Hooks): void {
  const run = structuredClone(hooks.state);
  const others = [
    ['ACE', 48_250, 11],
    ['DOT', 31_900, 8],
    ['FLY', 6400, 3],
  ] as const;
  others.forEach(([initials, score, level], at) => {
    const other = createRimShooter(tourPreset());
    other.reset(level);
    hooks.load({ ...other.state, phase: 'over', score });
    sign(hooks, initials, others[at - 1]?.[0] ?? 'AAA');
  });
  hooks.load({ ...run, score: 20_150 });
  stepUntil(hooks, ({ phase }) => phase === 'over');
}

export const initials = moment('tour', 5, crowded, finishAfterOthers);

export const scores = moment('tour', 5, crowded, (hooks) => {
  finishAfterOthers(hooks);
  sign(hooks, 'RIM', 'FLY');
});

export const gameOver = moment('tour', 5, crowded, (hooks) => {
  finishAfterOthers(hooks);
  tap(hooks, 'fire', 'fire', 'fire', 'back');
});

export const twoPlayers: Moment<RimHandle> = {
  options: { preset: 'tour', players: 2 },
  arrange(hooks) {
    hooks.start();
    stepUntil(hooks, ({ phase }) => phase === 'dying');
    stepUntil(hooks, ({ phase }) => phase === 'arriving');
  },
};
