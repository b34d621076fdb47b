/** A small game for testing one rule at a time: nothing is released and nothing fires unless a test asks. */
import type { Level, RimConfig } from '../config/config.ts';
import type { Kind } from '../config/kinds.ts';
import { levelOf } from '../play.ts';
import { tempest2000Preset } from '../presets/tempest-2000.ts';
import { addEnemy } from '../rules/enemies.ts';
import { createRimShooter, type RimShooter } from '../shooter.ts';
import type { Enemy, RimEvent, RimInput } from '../state.ts';
import { generateWeb } from '../webs/generate.ts';

export interface Setting {
  config?: Partial<RimConfig>;
  level?: Partial<Level>;
  /** Changes to the preset's kinds, by name. */
  kinds?: Record<string, Partial<Kind>>;
  open?: boolean;
}

export interface Arena {
  game: RimShooter;
  /** Adds an enemy. */
  place(kind: string, lane: number, depth: number): Enemy;
  run(seconds: number, input?: RimInput): void;
  /** Steps until `done`, and returns the seconds that it took. Throws after a minute. */
  until(done: () => unknown, input?: RimInput): number;
  /** The events of one type so far. */
  heard<Type extends RimEvent['type']>(type: Type): (RimEvent & { type: Type })[];
  /** Empties the queue, so that the level can end. */
  lastWave(): void;
}

export const base = tempest2000Preset();

function configFor({ config, level, kinds = {}, open }: Setting): RimConfig {
  const calm: Level = {
    ...base.levels[0]!,
    speed: 0.25,
    fireRate: 0,
    flipRate: 1,
    tokenEvery: null,
    enemies: { flipper: 1 },
    release: { mode: 'timed', seconds: 3600 },
    ...level,
  };
  const changed = Object.entries(kinds).map(([name, kind]) => [name, { ...base.kinds[name], ...kind }]);
  return {
    ...base,
    webs: [generateWeb({ shape: open ? 'line' : 'ellipse' })],
    kinds: { ...base.kinds, ...Object.fromEntries(changed) },
    levels: Array<Level>(8).fill(calm),
    loop: { level: 2, palette: null },
    startLevels: [{ level: 1, bonus: 0 }],
    ...config,
  };
}

/** Sixteen lanes, with the claw in lane 8 and play under way. */
export function arena(setting: Setting = {}): Arena {
  const game = createRimShooter(configFor(setting));
  const events: RimEvent[] = [];
  game.state.phase = 'playing';
  game.state.claw.lane = 8;
  if (!setting.level?.release) game.state.waitSeconds = 3600;
  game.drain();
  return {
    game,
    place(kind, lane, depth) {
      const { config, state, web } = game;
      return addEnemy(
        { config, state, web, level: levelOf(config, state.level), emit() {} },
        kind,
        lane,
        depth,
      );
    },
    run(seconds, input) {
      for (let step = Math.round(seconds / game.stepSeconds); step > 0; step--) game.step(input);
    },
    until(done, input) {
      let steps = 0;
      for (; !done(); steps++) {
        if (steps * game.stepSeconds > 60) throw new Error(`Still waiting for ${String(done)}`);
        game.step(input);
      }
      return steps * game.stepSeconds;
    },
    heard<Type extends RimEvent['type']>(type: Type) {
      events.push(...game.drain());
      return events.filter((event): event is RimEvent & { type: Type } => event.type === type);
    },
    lastWave() {
      game.state.waiting = [];
    },
  };
}
