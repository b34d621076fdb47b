/** What the snippets of every framework are put together from. */
import type { Draft, Setting } from '../draft.ts';
import { installLine } from '../install.ts';
import { joinPresent } from '../print-value.ts';

type Piece = string | false | undefined;

export function lines(...pieces: Piece[]): string {
  return joinPresent('\n', pieces);
}

export function paragraphs(...pieces: Piece[]): string {
  return joinPresent('\n\n', pieces);
}

export function imports({ stylesheets, entries }: Pick<Draft, 'stylesheets' | 'entries'>): string {
  const all = [...stylesheets.map((sheet) => `detent/${sheet}`), ...entries];
  return lines(...all.map((entry) => `import '${entry}';`));
}

export function installComment({ site, facts }: Setting): string {
  return `// ${installLine(site, facts.version)}`;
}

export function lookAssignments(target: string, look: Draft['look']): string[] {
  return Object.entries(look).map(
    ([name, value]) => `${target}.dataset.${name.replace('data-', '')} = '${value}';`,
  );
}
