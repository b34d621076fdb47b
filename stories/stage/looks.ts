import { finishes, volumes, type Finish, type Volume } from '../../tokens/index.ts';
import { titleCase } from '../copy/markup.ts';

export type Globals = Readonly<Record<string, unknown>>;

export interface Look {
  finish: Finish;
  volume: Volume;
  motion: 'reduce' | 'full' | undefined;
}

/** The one look that stands for the toolbar. `all`, `both` and anything unknown give the default. */
export function lookOf({ finish, volume, motion }: Globals): Look {
  return {
    finish: finishes.find((name) => name === finish) ?? finishes[0],
    volume: volumes.find((name) => name === volume) ?? volumes[0],
    motion: motion === 'reduce' || motion === 'full' ? motion : undefined,
  };
}

/** Every look that the toolbar asks for, with a finish's volumes side by side. */
export function looksOf(globals: Globals): Look[] {
  const chosen = lookOf(globals);
  const shownVolumes = globals.volume === 'both' ? volumes : [chosen.volume];
  return (globals.finish === 'all' ? finishes : [chosen.finish]).flatMap((finish) =>
    shownVolumes.map((volume) => ({ ...chosen, finish, volume })),
  );
}

export function lookLabel({ finish, volume }: Look, globals: Globals): string {
  return globals.volume === 'both' ? `${titleCase(finish)}, ${volume}` : titleCase(finish);
}
