/** Finds the class members that nothing outside a standalone file can know of, so that they may be shortened. */
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import { projectRoot } from './entries.ts';

const wordsIn = (text: string): string[] => text.match(/[\w$]+/g) ?? [];

/** Every name that the language or a browser has, from TypeScript's own descriptions of them. */
export function platformNames(): Set<string> {
  const files = globSync('node_modules/@typescript/*/lib/lib.{es*,dom*}.d.ts', { cwd: projectRoot });
  if (files.length === 0) throw new Error('TypeScript’s lib.*.d.ts files are missing. Run npm install');
  const texts = new Map(files.map((file) => [path.basename(file), path.join(projectRoot, file)]));
  return new Set(
    [...texts.values()].flatMap((file) => wordsIn(readFileSync(file, 'utf8').replace(/\/\*[^]*?\*\//g, ''))),
  );
}

/**
 * The private and protected members of classes, and every member of a class that extends nothing, and so is no element.
 * A minifier renames a name wherever it stands. So one is left out if it could be data or be looked up by text,
 * if an element has it as a public member, or if it is `foreign`.
 *
 * @param sources - TypeScript.
 */
export function innerNames(sources: string[], foreign: Iterable<string>): string[] {
  const inner = new Set<string>();
  const kept = new Set(foreign);
  const sortMembers = ({ superClass, body }: ESTree.Class): void => {
    for (const member of body.body) {
      if (!('key' in member) || member.key.type !== 'Identifier') continue;
      const isPublic = (member.accessibility ?? 'public') === 'public';
      (superClass && isPublic ? kept : inner).add(member.key.name);
    }
  };
  const visitor = new Visitor({
    ClassDeclaration: sortMembers,
    ClassExpression: sortMembers,
    ObjectExpression({ properties }) {
      for (const each of properties)
        if ('key' in each && each.key.type === 'Identifier') kept.add(each.key.name);
    },
    Literal({ value }) {
      if (typeof value === 'string') kept.add(value);
    },
    // Lit sets a property by the name in `.name=${}`.
    TemplateElement: ({ value }) => /\.(\w+)="?$/.exec(value.raw)?.forEach((word) => kept.add(word)),
  });
  for (const source of sources) visitor.visit(parseSync('source.ts', source).program);
  return [...inner].filter((name) => !kept.has(name));
}

/**
 * Lit calls members by name. A screen's element may come from another game's file on the same page, and is then
 * handed this file's drawings. So every word in those modules is foreign.
 */
export function innerNamesOf(files: string[], platform: Set<string>): string[] {
  const isShared = (file: string): boolean =>
    /node_modules|shared[\\/]screen/.test(path.relative(projectRoot, file));
  const read = (file: string): string => readFileSync(file, 'utf8');
  const shared = files
    .filter(isShared)
    .flatMap((file) => wordsIn(read(file).replace(/\/\*[^]*?\*\/|\/\/ .*/g, '')));
  return innerNames(files.filter((file) => !isShared(file)).map(read), [...platform, ...shared]);
}
