import {
  createPilot,
  createRimShooter,
  generateWeb,
  tempest2000Preset,
  webView,
} from '../../../originals/rim/engine/index.ts';
import type {
  BehaviourName,
  Enemy,
  Level,
  RimConfig,
  RimInput,
  RimShooter,
  RimState,
  Web,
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

/** Each call of the result gives new games, for one more copy of the gallery. The moments are found only once. */
export function behaviourExhibits(...names: BehaviourName[]): () => Exhibit[] {
  const makers = names.map((name) => {
    const { note, shows } = portraits[name];
    const create = (): RimShooter => createRimShooter(soloConfig(name));
    const reached = (state: RimState): boolean =>
      state.phase === 'playing' && state.enemies.some((enemy) => enemy.kind === name && shows(enemy, state));
    const moment = playedUntil(create, createPatientPilot, reached);
    return (): Exhibit => {
      const game = create();
      game.load(moment());
      return { caption: name, note, game, player: createPatientPilot() };
    };
  });
  return () => makers.map((make) => make());
}

function emptyWeb(config: RimConfig, web: Web, level: Level): Exhibit {
  const game = createRimShooter({
    ...config,
    webs: [web],
    levels: [{ ...level, web: 0, enemies: {}, spikeHeight: 0 }],
    loop: { level: 1, palette: null },
    startLevels: [{ level: 1, bonus: 0 }],
  });
  return { caption: web.name, note: `${webView(web).lanes} lanes, ${web.closed ? 'closed' : 'open'}`, game };
}

/** The webs of a preset's levels `first` to `last`, in their colours. Nothing plays them, so copies share them. */
export function webExhibits(preset: () => RimConfig, first: number, last: number): () => Exhibit[] {
  const make = (config: RimConfig): Exhibit[] =>
    config.levels.slice(first - 1, last).map((level) => emptyWeb(config, config.webs[level.web]!, level));
  let exhibits: Exhibit[] | undefined;
  return () => (exhibits ??= make(preset()));
}
