/** What each game is measured on. A game that is not named here is measured on its default level. */
import type { Original } from '../../originals/list.ts';
import type * as MirrorDelivery from '../../originals/mirror-delivery/engine/index.ts';
import type * as Rim from '../../originals/rim/engine/index.ts';
import type * as Snake from '../../originals/snake/engine/index.ts';
import { indexOf } from '../../originals/tamp/engine/grid.ts';
import type * as Tamp from '../../originals/tamp/engine/index.ts';
import { fullKit } from '../../originals/tamp/engine/tuning.ts';
import type * as Zap from '../../originals/zap/engine/index.ts';
import type { Bench } from './bench.ts';
import { record, type AnyEngine, type Clip, type Recording, type Scenario } from './recording.ts';

const seed = 7;

export function engineOf<Module>(bench: Bench, id: Original): Promise<Module> {
  return bench.import<Module>(`originals/${id}/engine`);
}

function rimScenario({ createRimShooter, createPilot }: typeof Rim, config: Rim.RimConfig): Scenario {
  const game = createRimShooter({ ...config, seed });
  game.reset(90);
  return {
    options: { config, look: 'neon', seed },
    game,
    pilot: createPilot(),
    // A kill leaves sparks for about half a second.
    busyness: ({ enemies, shots, enemyShots }: Rim.RimState, events) =>
      3 * enemies.length +
      shots.length +
      enemyShots.length +
      90 * events.filter(({ type }) => type === 'enemy-killed').length,
  };
}

export async function rimOnLanes(bench: Bench, lanes: number): Promise<Scenario> {
  const rim = await engineOf<typeof Rim>(bench, 'rim');
  const webs = [rim.generateWeb({ shape: 'ellipse', lanes })];
  return rimScenario(rim, rim.tempest2000Preset({ lives: 100, webs }));
}

/** All that a player can set off: six charges of full reach within half a second, watched from behind a pillar. */
function setOffFullKit(clip: Clip): void {
  const state = clip.state as Tamp.TampState;
  const places = [
    [2, 2],
    [4, 8],
    [6, 4],
    [8, 6],
    [10, 10],
    [12, 2],
  ] as const;
  state.kit = { ...fullKit };
  state.charges = places.map(([x, y], index) => ({ x, y, fuse: 1 + 5 * index, chain: null }));
  Object.assign(state.player, { x: 1, y: 0, remaining: 0, taps: [] });
  for (const cell of [...state.charges, state.player]) state.tiles[indexOf(cell)] = 'rubble';
  clip.inputs = clip.inputs.map((_, frame) => ({ down: frame % 20 < 10 }));
}

const scenarios: Partial<Record<Original, (engine: never) => Scenario>> = {
  snake: ({ createSnake, createPilot }: typeof Snake) => ({
    game: createSnake({ seed }),
    pilot: createPilot(),
    busyness: ({ body }: Snake.SnakeState) => body.length,
  }),
  tamp: ({ createTamp, createPilot }: typeof Tamp) => ({
    game: createTamp({ seed, level: 14 }),
    pilot: createPilot(),
    busyness: ({ wanderers }: Tamp.TampState) => wanderers.length,
    provoke: setOffFullKit,
  }),
  rim: (rim: typeof Rim) => rimScenario(rim, rim.tempest2000Preset({ lives: 100 })),
  zap: ({ createZap, createPilot }: typeof Zap) => ({
    options: { level: 30, look: 'kawaii' },
    game: createZap({ level: 30, speed: 'slow' }),
    pilot: createPilot(),
    // Every piece hops to the beat, and a pop bursts for a third of a second.
    busyness: ({ germsLeft }: Zap.ZapState, events) =>
      germsLeft + 100 * events.filter(({ type }) => type === 'pop').length,
  }),
  'mirror-delivery'({ createMirrorDelivery, createPilot }: typeof MirrorDelivery) {
    const [luke, crow] = [createPilot(), createPilot({ role: 'crow' })];
    return {
      options: { level: 6, players: 'both' },
      game: createMirrorDelivery({ seed, level: 6 }),
      pilot: (game: MirrorDelivery.MirrorDeliveryEngine) => ({ ...luke(game), ...crow(game) }),
      busyness: ({ effects, shots, cat }: MirrorDelivery.MirrorDeliveryState) =>
        2 * effects.length + shots.length + (cat ? 2 : 0),
    };
  },
};

function defaultScenario({ createPilot, ...rest }: Record<string, (config?: object) => never>): Scenario {
  const create = Object.entries(rest).find(([name]) => name.startsWith('create'))![1];
  return { game: create({ seed }) as AnyEngine, pilot: createPilot!() };
}

const recordings = new Map<Original, Recording>();

export async function recordingOf(bench: Bench, id: Original): Promise<Recording> {
  const engine = await engineOf<never>(bench, id);
  if (!recordings.has(id)) recordings.set(id, record((scenarios[id] ?? defaultScenario)(engine)));
  return recordings.get(id)!;
}
