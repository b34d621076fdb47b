/** A game's element is made at run time, so the analyser is shown the class that it amounts to. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ts } from '@custom-elements-manifest/analyzer';

/** The members of `OwnOptions` in the game's `options.ts`, with their JSDoc, as properties. */
function ownProperties(folder: string): string[] {
  const file = path.join(folder, 'options.ts');
  if (!existsSync(file)) return [];
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.ES2022, true);
  const options = source.statements
    .filter(ts.isInterfaceDeclaration)
    .find(({ name }) => name.text === 'OwnOptions');
  if (!options) throw new Error(`${file} has no "interface OwnOptions".`);
  return options.members.map((member) => {
    const attribute = member.name?.getText().replace(/[A-Z]/g, '-$&').toLowerCase();
    const comment = member.getFullText().slice(0, member.getLeadingTriviaWidth());
    return `${comment}@property({ attribute: '${attribute}' }) ${member.getText()}`;
  });
}

/** `text` is a game's `index.ts`, which has `export const DtName = game.Element` under a JSDoc with its `@tag`. */
export function withElementClass(file: string, text: string): string {
  return text.replace(
    /export const (Dt\w+)[^;]*\.Element;/,
    (_, name: string) =>
      `export class ${name} extends Handheld {${ownProperties(path.dirname(file)).join('')}\n}`,
  );
}
