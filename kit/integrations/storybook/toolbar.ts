/** The globals `finish`, `volume` and `motion`, and the looks that they ask for. */
import { volumes, type Volume } from '../../../tokens/index.ts';

export type Globals = Readonly<Record<string, unknown>>;

export type Finishes<Finish extends string = string> = readonly [Finish, ...Finish[]];

export interface Look<Finish extends string = string> {
  finish: Finish;
  volume: Volume;
  motion: 'reduce' | 'full' | undefined;
}

/** One place on a sheet. It has a caption if there are others. */
export interface Cell extends Look {
  caption: string | undefined;
}

const titleOf = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

export function globalTypes(finishes: Finishes): Record<string, object> {
  const menu = (
    description: string,
    icon: string,
    names: readonly string[],
    more: Record<string, string>,
  ): object => {
    const titles = [...names.map((name) => [name, titleOf(name)]), ...Object.entries(more)];
    return {
      description,
      toolbar: { icon, dynamicTitle: true, items: titles.map(([value, title]) => ({ value, title })) },
    };
  };
  return {
    finish: menu('Finish', 'paintbrush', finishes, { all: 'All finishes' }),
    volume: menu('Volume', 'contrast', volumes, { both: 'Both volumes' }),
    motion: menu('Motion', 'lightning', [], {
      auto: 'System motion',
      reduce: 'Reduced motion',
      full: 'Full motion',
    }),
  };
}

/** The one look that stands for the toolbar. `all`, `both` and anything unknown give the default. */
export function chosenLook<Finish extends string>(
  { finish, volume, motion }: Globals,
  finishes: Finishes<Finish>,
): Look<Finish> {
  return {
    finish: finishes.find((name) => name === finish) ?? finishes[0],
    volume: volumes.find((name) => name === volume) ?? volumes[0],
    motion: motion === 'reduce' || motion === 'full' ? motion : undefined,
  };
}

/** Every look that the toolbar asks for, with a finish's volumes side by side. */
export function cellsFor(globals: Globals, finishes: Finishes): Cell[] {
  const chosen = chosenLook(globals, finishes);
  const [isAll, isBoth] = [globals.finish === 'all', globals.volume === 'both'];
  return (isAll ? finishes : [chosen.finish]).flatMap((finish) =>
    (isBoth ? volumes : [chosen.volume]).map((volume) => {
      const caption = isBoth ? `${titleOf(finish)}, ${volume}` : isAll ? titleOf(finish) : undefined;
      return { ...chosen, finish, volume, caption };
    }),
  );
}

/** A story tagged `all-finishes` shows several by itself, so it is not multiplied again. */
export function globalsFor({ globals, tags }: { globals: Globals; tags: readonly string[] }): Globals {
  return tags.includes('all-finishes') && globals.finish === 'all'
    ? { ...globals, finish: undefined }
    : globals;
}
