/** Storybook's manifests, through which its own tools and its MCP add-on look things up. */
import type { ComponentManifest, IndexEntry, Manifests } from 'storybook/internal/types';
import { readFacts } from '../scripts/facts/read-facts.ts';
import { readPages, site, type TextPage } from '../scripts/llms/pages.ts';
import { listExamples, type ListedExample } from '../stories/catalogue.ts';
import { draft } from '../stories/copy/draft.ts';
import { dialects, printMarkup } from '../stories/copy/print-markup.ts';
import type { Facts } from '../stories/facts/facts.ts';
import { guideId } from '../stories/manual/addresses.ts';

const chapters = { Parts: 'kit', Games: 'originals', Recipes: 'recipes' };

function nameOf({ file }: TextPage): string {
  return file.replace(/^.*\/|\.md$/g, '');
}

/** The tools print the title themselves. */
function bodyOf({ text }: TextPage): string {
  return text.replace(/^# .*\n+/, '');
}

function component(
  id: string,
  page: TextPage,
  entries: IndexEntry[],
  snippetOf: (id: string) => string | undefined,
): ComponentManifest {
  const stories = entries.filter((entry) => entry.type === 'story' && entry.id.startsWith(`${id}--`));
  const name = nameOf(page);
  return {
    id,
    name: page.title.replaceAll('`', ''),
    path: stories[0]?.importPath ?? '',
    summary: page.summary,
    apiDescription: bodyOf(page),
    jsDocTags: {},
    // A page's first story is its plain example, and each later one is named after a state.
    stories: stories.map((story, index) => ({
      id: story.id,
      name: story.name,
      snippet: snippetOf(index === 0 ? name : story.id.replace(`${id}-`, name)),
    })),
  };
}

function snippets(examples: ListedExample[], facts: Facts): (id: string) => string | undefined {
  return (id) => {
    const { example } = examples.find((listed) => listed.id === id) ?? {};
    return example && printMarkup(draft(example, { facts, site }).markup, dialects.html);
  };
}

/** Our stories are made from descriptions, which Storybook's own reading of story files cannot follow. */
export async function writeManifests(
  others: Manifests = {},
  { manifestEntries }: { manifestEntries: IndexEntry[] },
): Promise<Manifests> {
  const facts = await readFacts();
  const [groups, examples] = await Promise.all([readPages(facts), listExamples(facts)]);
  const components = Object.entries(chapters).flatMap(([group, chapter]) =>
    (groups[group] ?? []).map((page) =>
      component(`${chapter}-${nameOf(page)}`, page, manifestEntries, snippets(examples, facts)),
    ),
  );
  const docs = (groups.Guides ?? []).map((page) => ({
    id: `${guideId(nameOf(page))}--docs`,
    name: page.title,
    title: page.title,
    summary: page.summary,
    content: bodyOf(page),
  }));
  const byId = <Entry extends { id: string }>(list: Entry[]): Record<string, Entry> =>
    Object.fromEntries(list.map((entry) => [entry.id, entry]));
  return { ...others, components: { v: 0, components: byId(components) }, docs: { v: 0, docs: byId(docs) } };
}
