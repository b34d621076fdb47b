import {
  createPilot,
  createRimShooter,
  generateWeb,
  tempest2000Preset,
  tempestPreset,
  webView,
} from '../../../originals/rim/engine/index.ts';
import type {
  BehaviourName,
  Enemy,
  RimConfig,
  RimInput,
  RimShooter,
  RimState,
} from '../../../originals/rim/engine/index.ts';
import { playedUntil } from '../shared/moments.ts';
import type { Exhibit } from './gallery.ts';

interface Portrait {
  note: string;
  /** The moment that shows it best. */
  shows(enemy: Enemy, state: RimState): boolean;
}

const portraits: Record<BehaviourName, Portrait> = {
  flipper: {
    note: 'Climbs by a program, then hunts along the rim.',
    shows: ({ mode, toGo }) => mode === 'rim' && Math.abs(Math.abs(toGo) - 0.7) < 0.05,
  },
  tanker: { note: 'Splits into its cargo.', shows: ({ depth }) => depth < 0.12 },
  spiker: {
    note: 'Lays a spike as it climbs, then backs away.',
    shows: ({ mode, depth }) => mode === 'retreat' && depth < 0.35,
  },
  fuseball: {
    note: 'Rides the edges, and can be hit only as it crosses a lane.',
    shows: ({ depth, toGo }) => depth < 0.12 && toGo === 0,
  },
  pulsar: {
    note: 'Makes its lane deadly on the pulse.',
    shows: ({ depth, toGo }, { pulse }) => pulse === 'on' && depth < 0.3 && toGo === 0,
  },
  spark: { note: 'Runs round the rim.', shows: ({ rimSeconds }) => rimSeconds > 0.2 },
  mirror: {
    note: 'Sends shots back.',
    shows: (mirror, { enemyShots }) =>
      enemyShots.some(({ lane, depth }) => lane === mirror.lane && depth < 0.08),
  },
  ufo: { note: 'Hovers above the rim, and strikes lanes.', shows: ({ mode }) => mode === 'strike' },
};

/** A level of one kind, on a web with lanes wide enough to show it. */
function soloConfig(kind: BehaviourName): RimConfig {
  const config = tempest2000Preset({ seed: 7, lives: 10_000, powerUps: false });
  const level = { ...config.levels[16]!, web: 0, enemies: { [kind]: 3 }, speed: 0.25, fireRate: 0 };
  Object.assign(config.kinds.mirror!, { holdDepth: 0.25 });
  Object.assign(config.kinds.pulsar!, { climb: 'straight' });
  return {
    ...config,
    webs: [generateWeb({ shape: 'ellipse', lanes: 10, far: 0.3 })],
    levels: [{ ...level, climb: 'spiral' }],
    loop: { level: 1, palette: null },
    startLevels: [{ level: 1, bonus: 0 }],
    superzapper: null,
  };
}

/** It dodges, and holds its fire until the enemies have had time to show what they do. */
function createPatientPilot(): (game: RimShooter) => RimInput {
  const pilot = createPilot();
  return (game) => {
    const { phase, phaseSeconds, enemies } = game.state;
    const mayFire = phase !== 'playing' || phaseSeconds > 9 || enemies.some(({ mode }) => mode === 'hold');
    const input = pilot(game);
    return { ...input, fire: input.fire && mayFire };
  };
}

export function behaviourExhibits(): Exhibit[] {
  return Object.entries(portraits).map(([name, { note, shows }]) => {
    const game = createRimShooter(soloConfig(name as BehaviourName));
    const reached = (state: RimState): boolean =>
      state.phase === 'playing' && state.enemies.some((enemy) => enemy.kind === name && shows(enemy, state));
    game.load(playedUntil(() => game, createPatientPilot, reached)());
    return { caption: name, note, game, player: createPatientPilot() };
  });
}

/** Each web, empty, in the colours of the level that first uses it. */
export function webExhibits(): Exhibit[] {
  return [tempestPreset(), tempest2000Preset()].flatMap((config) =>
    config.webs.map((web, index) => {
      const game = createRimShooter({
        ...config,
        webs: [web],
        levels: [{ ...config.levels[index]!, web: 0, enemies: {}, spikeHeight: 0 }],
        loop: { level: 1, palette: null },
        startLevels: [{ level: 1, bonus: 0 }],
      });
      return {
        caption: web.name,
        note: `${webView(web).lanes} lanes, ${web.closed ? 'closed' : 'open'}`,
        game,
      };
    }),
  );
}
