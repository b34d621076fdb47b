/** The minifier keeps each `function`, `const` and `var` as it is. If all are `let`, it joins them into a few lists. */
import type { Plugin } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';
import { applyEdits, type Edit } from './edits.ts';

/**
 * Rewrites a file's constants and top-level declarations with `let`. Whatever is named
 * before it is declared relies on hoisting, and stays. So does a function that might be a method or a constructor.
 */
export function shortenDeclarations(code: string): string {
  const { program } = parseSync('bundle.js', code);
  const firstUses = new Map<string, number>();
  const constructors = new Set<string>();
  const edits: Edit[] = [];
  new Visitor({
    Identifier: ({ name, start }) => void firstUses.set(name, Math.min(start, firstUses.get(name) ?? start)),
    NewExpression({ callee }) {
      if (callee.type === 'Identifier') constructors.add(callee.name);
    },
    VariableDeclaration({ kind, start }) {
      if (kind === 'const') edits.push({ start, end: start + kind.length, text: 'let' });
    },
  }).visit(program);

  for (const statement of program.body) {
    const { start, end } = statement;
    if (statement.type === 'VariableDeclaration' && statement.kind === 'var') {
      if (statement.declarations.every(({ id }) => 'name' in id && firstUses.get(id.name) === id.start))
        edits.push({ start, end: start + 'var'.length, text: 'let' });
    } else if (statement.type === 'FunctionDeclaration' && statement.id && statement.body) {
      const { id, body, async, generator } = statement;
      const needsFunction = /\b(this|arguments|new\.target)\b/.test(code.slice(start, end));
      if (needsFunction || generator || constructors.has(id.name) || firstUses.get(id.name) !== id.start)
        continue;
      edits.push(
        { start, end: id.end, text: `let ${id.name}=${async ? 'async' : ''}` },
        { start: body.start, end: body.start + 1, text: '=>{' },
        { start: end - 1, end, text: '};' },
      );
    }
  }
  return applyEdits(code, edits);
}

export function shortDeclarations(): Plugin {
  return { name: 'detent:short-declarations', renderChunk: shortenDeclarations };
}
