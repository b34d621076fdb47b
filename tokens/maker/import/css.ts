/** CSS custom properties as tokens. The selectors and queries around a declaration name its theme. */
import { AtRule, parse, Rule, type Node } from 'postcss';
import { wordsOf, type ExportedToken } from './model.ts';
import { claimOf } from './rank.ts';
import { tokensAt } from './tree.ts';

export interface Stylesheet {
  tokens: ExportedToken[];
  /** The relative addresses in its `@import` rules. */
  imports: string[];
}

const rootWords = /^(root|html|body|host|where|is)$/;
/** These apply a value under some condition other than the colour scheme, or only give a default. */
const sideRules = /^(media|supports|container|property|keyframes)$/i;

/** `:root` is no theme, `html.dark` is "dark" and `[data-theme='ocean']` is "ocean". */
function themeWords(selector: string): string[] {
  const words = wordsOf(selector.replace(/:not\([^)]*\)|\[[^\]=]*=/gi, ' '));
  return words.filter((word) => !rootWords.test(word) && !/^(data|theme|mode|scheme)$/.test(word));
}

/** One list of words for each selector in force. None where only a side rule applies. */
function contexts(node: Node | undefined): string[][] {
  if (!node) return [[]];
  let own: string[][] = [[]];
  if (node instanceof Rule) own = node.selectors.slice(0, 16).map(themeWords);
  if (node instanceof AtRule) {
    const scheme =
      /^\s*(?:(?:only\s+)?(?:screen|all)\s+and\s*)?(?:\(\s*prefers-color-scheme\s*:\s*)?(light|dark)\s*\)?\s*$/i;
    const name = /^(media|variant)$/i.test(node.name) ? scheme.exec(node.params)?.[1] : undefined;
    own = name ? [[name.toLowerCase()]] : sideRules.test(node.name) ? [] : own;
  }
  return contexts(node.parent as Node | undefined)
    .flatMap((outer) => own.map((words) => [...new Set([...outer, ...words])]))
    .slice(0, 16);
}

/** A framework's stylesheet has hundreds of selectors with properties of their own. Few of them are themes. */
function withoutComponents(tokens: ExportedToken[]): ExportedToken[] {
  if (new Set(tokens.map(({ mode }) => mode)).size <= 32) return tokens;
  const shared = new Set(tokens.filter(({ mode }) => mode === undefined).map(({ path }) => path));
  const themed = tokens.filter(({ path }) => shared.has(path) || claimOf(path)?.applied === false);
  const themes = new Set(themed.map(({ mode }) => mode));
  return tokens.filter(({ mode }) => themes.has(mode));
}

export function readStylesheet(text: string): Stylesheet {
  // A source map comment would otherwise make PostCSS read the file that it names.
  const root = parse(text, { map: { prev: false } });
  const tokens: ExportedToken[] = [];
  const imports: string[] = [];
  root.walkDecls(/^--|^initial-value$/, ({ prop, value: written, parent }) => {
    const path = (prop === 'initial-value' ? ((parent as AtRule).params ?? '') : prop).slice(2);
    const clean = written.replace(/\/\*.*?\*\//gs, ' ').trim();
    // A hue of 210 is not hex with no `#`.
    const found = tokensAt({ value: /^[\d.]+$/.test(clean) ? Number(clean) : clean }, path, undefined);
    const modes = contexts(parent).map((words) => words.join(' ') || undefined);
    // At the front, it counts only where nothing else gives the property.
    if (modes.length === 0) tokens.unshift(...found);
    for (const mode of modes) tokens.push(...found.map((token) => ({ mode, ...token })));
  });
  root.walkAtRules(/^import$/i, ({ params }) => {
    const address = /^(?:url\(\s*)?["']?(\.\.?\/[^"')]+\.css|[\w-]+\.css)/i.exec(params)?.[1];
    if (address && !address.includes('node_modules')) imports.push(address);
  });
  return { tokens: withoutComponents(tokens), imports };
}
