/** CSS custom properties as tokens. The selectors and queries around a declaration name its theme. */
import { uniq, uniqBy } from 'es-toolkit';
import { AtRule, parse, Rule, type Node } from 'postcss';
import { splitByMode, themeOf, wordsOf, type Token, type TokenExport } from './model.ts';
import { claimOf } from './rank.ts';
import { tokensAt } from './tree.ts';

const plainWords = /^(root|html|body|host|where|is|data|theme|mode|scheme)$/;
const schemeQuery = /^(?:(?:only )?(?:screen|all) and )?(?:prefers color scheme )?(light|dark)$/;
/** These apply a value under some condition other than the colour scheme, or only give a default. */
const sideRules = /^(media|supports|container|property|keyframes)$/i;

/** `:root` is no theme, `html.dark` is "dark" and `[data-theme='ocean']` is "ocean". */
const themeWords = (selector: string): string[] =>
  wordsOf(selector.replace(/:not\([^)]*\)|\[[^\]=]*=/gi, ' ')).filter((word) => !plainWords.test(word));

/** A selector with `:has()` beside another is only a second way to turn that theme on. */
function selectorsOf({ selectors }: Rule): string[] {
  const direct = selectors.filter((selector) => !selector.includes(':has('));
  return (direct.length > 0 ? direct : selectors).slice(0, 16);
}

/** One list of words for each selector in force. None where only a side rule applies. */
function contexts(node: Node | undefined): string[][] {
  if (!node) return [[]];
  let own: string[][] = node instanceof Rule ? selectorsOf(node).map(themeWords) : [[]];
  if (node instanceof AtRule) {
    const scheme = /^(media|variant)$/i.test(node.name) && schemeQuery.exec(wordsOf(node.params).join(' '));
    own = scheme ? [scheme.slice(1)] : sideRules.test(node.name) ? [] : own;
  }
  const outer = contexts(node.parent as Node | undefined);
  return outer.flatMap((around) => own.map((words) => uniq([...around, ...words]))).slice(0, 16);
}

/** A framework's stylesheet has hundreds of selectors with properties of their own. Few of them are themes. */
function withoutComponents(tokens: Token[]): Token[] {
  if (new Set(tokens.map(({ mode }) => mode)).size <= 32) return tokens;
  const shared = new Set(tokens.filter(({ mode }) => mode === undefined).map(({ path }) => path));
  const themed = tokens.filter(({ path }) => shared.has(path) || claimOf(path)?.applied === false);
  const themes = new Set(themed.map(({ mode }) => mode));
  return tokens.filter(({ mode }) => themes.has(mode));
}

/** `imports` has the relative addresses in its `@import` rules. */
export function readStylesheet(text: string, file: string): { properties: Token[]; imports: string[] } {
  // A source map comment would otherwise make PostCSS read the file that it names.
  const root = parse(text, { map: { prev: false } });
  const tokens: Token[] = [];
  const imports: string[] = [];
  root.walkDecls(/^--|^initial-value$/, ({ prop, value: written, parent }) => {
    const path = (prop === 'initial-value' ? ((parent as AtRule).params ?? '') : prop).slice(2);
    const clean = written.replace(/\/\*.*?\*\//gs, ' ').trim();
    // A hue of 210 is not hex with no `#`.
    const found = tokensAt({ value: /^[\d.]+$/.test(clean) ? Number(clean) : clean }, path);
    const modes = contexts(parent).map((words) => words.join(' ') || undefined);
    // At the front, it counts only where nothing else gives the property.
    if (modes.length === 0) tokens.unshift(...found.map((token) => ({ file, ...token })));
    for (const mode of modes) tokens.push(...found.map((token) => ({ file, mode, ...token })));
  });
  root.walkAtRules(/^import$/i, ({ params }) => {
    const address = /^(?:url\(\s*)?["']?(\.\.?\/[^"')]+\.css|[\w-]+\.css)/i.exec(params)?.[1];
    if (address && !address.includes('node_modules')) imports.push(address);
  });
  return { properties: withoutComponents(tokens), imports };
}

/** What CSS gives outside any theme is its light theme. */
export function readCascade(properties: readonly Token[]): TokenExport {
  const { tokens, themes } = splitByMode(properties);
  const withLight = uniqBy([themeOf('light', '', ['/light']), ...themes], ({ name }) => name);
  return { tokens, themes: withLight, isStylesheet: true };
}
