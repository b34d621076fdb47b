/** The two architecture rules, as an Oxlint plugin: which way imports point, and what an engine may touch. */
import path from 'node:path';

interface SyntaxNode {
  type: string;
  range: [number, number];
  name?: string;
  value?: unknown;
  operator?: string;
  source?: SyntaxNode | null;
  object?: SyntaxNode;
  property?: SyntaxNode;
}

interface RuleContext {
  filename: string;
  sourceCode: { scopeManager: { globalScope: { through: { identifier: SyntaxNode }[] } } };
  report(problem: { node: SyntaxNode; message: string }): void;
}

type Visitor = Record<string, (node: SyntaxNode) => void>;

const root = path.resolve(import.meta.dirname, '..');
const layers = [
  /^tokens\//,
  /^kit\//,
  /^originals\/shared\//,
  /^originals\/[^/]+\//,
  /^originals\//,
  /^(stories|docs)\//,
  /^scripts\//,
  /^\.storybook\//,
];
const gameLayer = 3;
const gameEntries = ['originals/shared/game.ts', 'originals/shared/engine/index.ts'];

function layerOf(file: string): number {
  const layer = layers.findIndex((pattern) => pattern.test(file));
  return layer === -1 ? layers.length : layer;
}

/** Why `file` may not import `specifier`, if it may not. `file` is relative to the project's root. */
export function importFault(file: string, specifier: string): string | undefined {
  const isTest = file.endsWith('.test.ts');
  const isEngine = file.includes('/engine/') && !isTest;
  if (!specifier.startsWith('.')) return isEngine ? 'An engine has no dependencies.' : undefined;

  const target = path.posix.join(path.posix.dirname(file), specifier);
  if (target === 'package.json' || (isTest && target.startsWith('tests/'))) return undefined;
  if (isEngine && !target.includes('/engine/')) return 'An engine imports only other engine code.';
  if (layerOf(target) > layerOf(file)) {
    return 'Imports point one way: tokens <- kit <- originals/shared <- originals/<game> <- stories <- scripts <- .storybook <- tests.';
  }
  const isPrivate = target.startsWith('originals/shared/') && !gameEntries.includes(target);
  if (layerOf(file) === gameLayer && isPrivate && !isTest)
    return 'A game sees the handheld only through shared/game.ts and shared/engine/index.ts, as a user would.';
  const betweenGames = layerOf(file) === gameLayer && layerOf(target) === gameLayer;
  if (betweenGames && file.split('/')[1] !== target.split('/')[1])
    return 'A game never imports another game.';
  return undefined;
}

function importDirection(context: RuleContext): Visitor {
  const file = path.relative(root, context.filename).replaceAll(path.sep, '/');
  const visit = ({ source }: SyntaxNode): void => {
    if (typeof source?.value !== 'string') return;
    const message = importFault(file, source.value);
    if (message) context.report({ node: source, message });
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
  };
}

const hostGlobals =
  /^(window|document|self|globalThis|navigator|location|localStorage|process|crypto|fetch|performance|set(Timeout|Interval)|requestAnimationFrame|HTML\w+)$/;
const inexactMath = /^(random|a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log|log2|log10|log1p|hypot|cbrt)$/;

function pureEngine(context: RuleContext): Visitor {
  const reportInexact = (node: SyntaxNode, what: string): void =>
    context.report({ node, message: `${what} does not give the same result in every JavaScript engine.` });
  const visitOperator = (node: SyntaxNode): void => {
    if (node.operator?.startsWith('**')) reportInexact(node, 'The ** operator');
  };
  return {
    BinaryExpression: visitOperator,
    AssignmentExpression: visitOperator,
    MemberExpression(node) {
      const name = node.property?.name ?? '';
      if (node.object?.name === 'Math' && inexactMath.test(name)) reportInexact(node, `Math.${name}`);
    },
    Identifier(node) {
      if (node.name === 'Date') context.report({ node, message: 'An engine has no clock: Date.' });
    },
    Program() {
      for (const { identifier } of context.sourceCode.scopeManager.globalScope.through) {
        if (!hostGlobals.test(identifier.name ?? '')) continue;
        context.report({
          node: identifier,
          message: `An engine has no DOM and no clock: ${identifier.name}.`,
        });
      }
    },
  };
}

export default {
  meta: { name: 'detent' },
  rules: { 'import-direction': { create: importDirection }, 'pure-engine': { create: pureEngine } },
};
