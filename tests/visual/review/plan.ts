/** Which pictures a run takes. */
import type { Catalogue, Story } from './site.ts';

/** Stands in for the finish of a story that shows several by itself. */
export const severalFinishes = 'all finishes';

export interface Look {
  finish: string;
  volume: string;
}

export interface Sitting {
  story: Story;
  looks: Look[];
}

export interface Filter {
  /** Parts of a story's id or title. */
  stories: string[];
  finishes: string[];
}

/** The values of a flag that may repeat or hold commas. An empty one would match every story. */
export function listed(given: string[] = []): string[] {
  return given
    .flatMap((each) => each.toLowerCase().split(','))
    .map((each) => each.trim())
    .filter(Boolean);
}

export function pictureName(story: Story, { finish, volume }: Look): string {
  return `${story.id}.${finish.replaceAll(' ', '_')}.${volume}.png`;
}

function slug(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]+/g, '-');
}

function matches({ id, title }: Story, wanted: string): boolean {
  return [id, title].some((name) => slug(name).includes(slug(wanted)));
}

export function plan({ stories, finishes, volumes }: Omit<Catalogue, 'imports'>, filter: Filter): Sitting[] {
  const chosen = finishes.filter(
    (finish) => filter.finishes.length === 0 || filter.finishes.includes(finish),
  );
  return stories
    .filter((story) => filter.stories.length === 0 || filter.stories.some((wanted) => matches(story, wanted)))
    .map((story) => ({
      story,
      looks: story.tags.includes('all-finishes')
        ? [{ finish: severalFinishes, volume: volumes[0] ?? '' }]
        : chosen.flatMap((finish) => volumes.map((volume) => ({ finish, volume }))),
    }));
}

/** A filter that picks nothing would otherwise pass as "no change". */
export function checkFilter(catalogues: Catalogue[], filter: Filter): void {
  const finishes = [...new Set(catalogues.flatMap((catalogue) => catalogue.finishes))];
  const stories = catalogues.flatMap((catalogue) => catalogue.stories);
  for (const finish of filter.finishes) {
    if (!finishes.includes(finish))
      throw new Error(`--finish ${finish} is not one of: ${finishes.join(', ')}.`);
  }
  for (const wanted of filter.stories) {
    if (stories.some((story) => matches(story, wanted))) continue;
    throw new Error(
      `--story ${wanted} matches no story. Give part of an id or a title, such as "snake" or "Kit/Key".`,
    );
  }
}
