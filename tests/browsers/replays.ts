/** Games played in Node, to be played again in each browser. */
import { originals } from '../../originals/list.ts';
import { nextRandom } from '../../originals/shared/engine/random.ts';
import type { AnyEngine } from '../../originals/shared/handheld/types.ts';

const seconds = 90;

async function record(id: string) {
  const entry = (await import(`../../originals/${id}/engine/index.ts`)) as Record<
    string,
    (config?: object) => never
  >;
  const names = Object.keys(entry);
  const factory = names.find((name) => name.startsWith('create') && name !== 'createPilot')!;
  const presets = names.filter((name) => name.endsWith('Preset'));

  return (presets.length > 0 ? presets : ['']).map((preset) => {
    const game: AnyEngine = entry[factory]!({ ...(entry[preset]?.() as object | undefined), seed: 7 });
    const pilot: (game: AnyEngine) => object = entry.createPilot!();
    const noise = { random: 1 };
    const buttons = Object.entries(game.inputs).flatMap(([name, kind]) => (kind === 'held' ? name : []));
    const log: object[] = [];
    while (log.length * game.stepSeconds < seconds && game.state.phase !== 'over') {
      // A slip now and then takes the game off the pilot's usual path.
      const slips = buttons.filter(() => nextRandom(noise) < 0.002).map((name) => [name, true]);
      log.push({ ...pilot(game), ...Object.fromEntries(slips) });
      game.step(log.at(-1));
    }
    return { id, factory, preset, log: JSON.stringify(log), state: JSON.stringify(game.state) };
  });
}

export const replays = (await Promise.all(originals.map(record))).flat();
