/** Which pictures a list of changed files can have touched, by the module graphs of the two builds. */
import { severalFinishes, type Look } from './plan.ts';
import type { Catalogue, Story } from './site.ts';

export interface Reach {
  touches(story: Story, look: Look): boolean;
  /** What each changed file takes, and why, a line for each kind. */
  reasons: string[];
}

const previewFile = '.storybook/preview.ts';

/** No build reads these, unless the graph says that a story imports one. */
const unread =
  /\.test\.ts$|\.md$|^(tests|docs|\.github|\.ci)\/|^(LICENSE|\.gitignore|\.ox\w+\.json|vitest\.config\.ts)$/;

/** These reach a page only by being imported. The rest of `tokens/` is built into the stylesheet. */
const onlyImported = /^(kit|originals|stories|tokens\/maker)\/.*\.ts$/;

function importedBy(catalogues: readonly Catalogue[], entry: string): Set<string> {
  const files = new Set([entry]);
  for (const file of files) {
    for (const { imports } of catalogues) for (const next of imports[file] ?? []) files.add(next);
  }
  return files;
}

interface Effect {
  why: string;
  touches: Reach['touches'];
}

const everything = (why: string): Effect => ({ why: `everything, since ${why}`, touches: () => true });

/** `read` gives the text of a file in the working tree. */
export function reachOf(
  changed: readonly string[],
  catalogues: readonly Catalogue[],
  read: (file: string) => string,
): Reach {
  const shared = importedBy(catalogues, previewFile);
  const storyFiles = new Set(catalogues.flatMap(({ stories }) => stories.map(({ file }) => file)));
  const graphs = new Map([...storyFiles].map((file) => [file, importedBy(catalogues, file)]));
  const filesWhere = (test: (graph: Set<string>) => boolean): string[] =>
    [...graphs].filter(([, graph]) => test(graph)).map(([file]) => file);

  /** A story can also show a look that the toolbar did not ask for: by its name, in a list, or by default. */
  function lookEffect(kind: 'finish' | 'volume', name: string): Effect {
    const shows = new RegExp(`${kind}\\W{0,6}['"]${name}['"]|\\b${kind}(Tokens|e?s\\.map)\\b`, 'i');
    const isOwnSource = (file: string): boolean => file.startsWith('stories/') && !shared.has(file);
    const showing = filesWhere((graph) =>
      [...graph].some((file) => isOwnSource(file) && shows.test(read(file))),
    );
    const isDefault = catalogues.some(
      ({ finishes, volumes }) => (kind === 'finish' ? finishes : volumes)[0] === name,
    );
    const isPage = ({ tags }: Story): boolean => !tags.includes('dev');
    return {
      why: `the ${name} looks, and the stories that show ${name} by themselves`,
      touches: (story, look) =>
        look[kind] === name ||
        (kind === 'finish' && look.finish === severalFinishes) ||
        showing.includes(story.file) ||
        (isDefault && isPage(story)),
    };
  }

  function effectOf(file: string): Effect {
    const [, folder, name] = /^tokens\/(finishes|volumes)\/([\w-]+)\.tokens\.json$/.exec(file) ?? [];
    if (name) return lookEffect(folder === 'finishes' ? 'finish' : 'volume', name);
    if (shared.size === 1 || filesWhere(({ size }) => size === 1).length === graphs.size)
      return everything('a build gave no module graph');
    if (shared.has(file)) return everything('every story loads it');
    if (!unread.test(file) && /^(tokens\/(?!maker)|\.storybook|scripts)/.test(file))
      return everything('the build runs it');
    const users = filesWhere((graph) => graph.has(file));
    if (users.length > 0)
      return { why: `the stories in ${users.join(', ')}`, touches: (story) => users.includes(story.file) };
    if (unread.test(file) || onlyImported.test(file))
      return { why: 'nothing, since no story loads it', touches: () => false };
    return everything('the module graph cannot say what it affects');
  }

  const effects = changed.map((file) => ({ file, ...effectOf(file) }));
  const reasons = [...new Set(effects.map(({ why }) => why))].map((why) => {
    const [first, ...others] = effects.filter((effect) => effect.why === why);
    return `${first?.file}${others.length > 0 ? ` (and ${others.length} more)` : ''} takes ${why}.`;
  });
  return {
    touches: (story, look) => effects.some(({ touches }) => touches(story, look)),
    reasons: reasons.length > 0 ? reasons : ['No file differs from the base.'],
  };
}
