/**
 * Compiles Lit's `css` tag away, so that no page loads it. All that the tag adds is a check that each value
 * in a template is CSS of our own, and the tests, which run the source, have made that check.
 */
import path from 'node:path';
import type { Plugin } from 'rolldown';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import { applyEdits, type Edit } from './edits.ts';
import { projectRoot } from './entries.ts';

/**
 * A piece of CSS that only goes into other CSS becomes a plain string, and any other goes through `unsafeCSS`.
 *
 * @param helpersGivePieces - Whether CSS in a function or a call is always such a piece. A game's may be a whole sheet.
 */
export function withoutCssTag(code: string, helpersGivePieces: boolean): string {
  const templates: ESTree.TaggedTemplateExpression[] = [];
  const helpers: ESTree.Span[] = [];
  const noteHelper = (node: ESTree.Span): void => {
    if (helpersGivePieces) helpers.push(node);
  };
  new Visitor({
    FunctionDeclaration: noteHelper,
    ArrowFunctionExpression: noteHelper,
    CallExpression: noteHelper,
    TaggedTemplateExpression(node) {
      if (node.tag.type === 'Identifier' && node.tag.name === 'css') templates.push(node);
    },
  }).visit(parseSync('source.ts', code).program);

  const edits = templates.flatMap(({ tag, quasi, start, end }): Edit[] => {
    const text = quasi.quasis.map(({ value }) => value.raw).join('');
    // With a bracket but no rule or declaration, it is a value.
    const isValue = helpersGivePieces && /^[^{:]*\([^{:]*$/.test(text);
    const isPiece =
      isValue || [...helpers, ...templates].some((outer) => outer.start < start && end <= outer.end);
    if (isPiece) return [{ start, end: tag.end, text: '' }];
    return [
      { start, end: tag.end, text: '/* @__PURE__ */ css(' },
      { start: end, end, text: ')' },
    ];
  });
  return applyEdits(code, edits).replace(
    /(?<=import \{[^}]*)\bcss\b(?=[^}]*\} from 'lit')/,
    'unsafeCSS as css',
  );
}

export function dropCssTag(): Plugin {
  return {
    name: 'detent:drop-css-tag',
    transform: {
      filter: { id: /\.ts$/, code: /\bcss`|unsafeCSS/ },
      handler(code, id) {
        const [folder] = path.relative(projectRoot, id).split(path.sep);
        // Each token is a piece.
        if (folder === 'tokens') return code.replaceAll('/* @__PURE__ */ unsafeCSS', '');
        return withoutCssTag(code, folder === 'kit');
      },
    },
  };
}
