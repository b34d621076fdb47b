/** Follows one token to its colour. Only what that token needs is read, so faults elsewhere do no harm. */
import {
  isFunctionNode,
  parseListOfComponentValues,
  replaceComponentValues,
  stringify,
  TokenNode,
} from '@csstools/css-parser-algorithms';
import { tokenize, TokenType } from '@csstools/css-tokenizer';
import { colorFault, readColor, type ReadColor } from '../../pipeline/color.ts';
import { isObject, referenceIn } from '../../pipeline/source.ts';
import {
  pointerPath,
  spelling,
  type ExportedToken,
  type Theme,
  type TokenExport,
  type TokenSet,
} from './model.ts';
import { applyModifier, modifierFault } from './modifier.ts';
import { holderOf } from './themes.ts';

export interface Outcome {
  path: string;
  /** The themes that had to be chosen to get this result, beyond those that were asked for. */
  themes: Theme[];
  color?: ReadColor;
  fault?: string;
  /** The token was meant to be a colour, and is not just a value of another kind. */
  broken?: boolean;
}

/** Ends a file whose references multiply without ever closing a circle. */
const maxLookups = 500;
const maxOutcomes = 64;

class Broken extends Error {}
class Undecided extends Error {
  readonly themes: Theme[];
  constructor(themes: Theme[]) {
    super('The value depends on the theme.');
    this.themes = themes;
  }
}

function asCss(value: unknown): string | undefined {
  const color = readColor(value);
  return color && (color.alpha < 1 ? `rgb(from ${color.hex} r g b / ${color.alpha})` : color.hex);
}

/** Tokens Studio writes `rgba(#ff0000, 0.5)`, which is not CSS. */
function withoutHexAlpha(text: string): string {
  return text.replace(/^rgba?\((.+),\s*([\d.]+%?)\s*\)$/i, (whole, inner: string, alpha: string) => {
    const color = /^\s*[#a-z]/i.test(inner) ? readColor(inner) : undefined;
    return color ? `rgb(from ${color.hex} r g b / ${alpha})` : whole;
  });
}

/** Kept, because a file that has one `var()` has hundreds. */
const spellings = new WeakMap<TokenExport, Map<string, string>>();

/** The token that a build would write as this custom property: `--color-blue-600` is `color.blue.600`. */
function pathOfProperty(file: TokenExport, property: string): string {
  if (file.sets.some(({ tokens }) => tokens.has(property.slice(2)))) return property.slice(2);
  const paths =
    spellings.get(file) ??
    new Map(file.sets.flatMap(({ tokens }) => [...tokens.keys()].map((path) => [spelling(path), path])));
  spellings.set(file, paths);
  return paths.get(spelling(property)) ?? property;
}

class Resolver {
  readonly #file: TokenExport;
  readonly #themes: readonly Theme[];
  #lookups = 0;

  constructor(file: TokenExport, themes: readonly Theme[]) {
    this.#file = file;
    this.#themes = themes;
  }

  #exact(path: string): ExportedToken | undefined {
    const holder = holderOf(this.#file, path, this.#themes);
    if ('dependsOn' in holder) throw new Undecided(holder.dependsOn);
    return holder.set?.tokens.get(path);
  }

  #inherited(path: string): ExportedToken | undefined {
    for (let end = path.lastIndexOf('.'); end > 0; end = path.lastIndexOf('.', end - 1)) {
      const base = this.#exact(`${path.slice(0, end)}.$extends`)?.value;
      if (typeof base !== 'string') continue;
      const group = base.startsWith('#') ? pointerPath(base).join('.') : base.slice(1, -1);
      return { path, value: `{${group}${path.slice(end)}}` };
    }
    return undefined;
  }

  #inNamedSet(path: string): ExportedToken | undefined {
    const inside = ({ name, tokens }: TokenSet): ExportedToken[] => {
      const token = path.startsWith(`${name}.`) ? tokens.get(path.slice(name.length + 1)) : undefined;
      return token ? [{ ...token, path }] : [];
    };
    return this.#file.sets.flatMap(inside)[0];
  }

  find(path: string): ExportedToken | undefined {
    const bare = path.replace(/\.(\$?value|\$root)$/, '');
    return (
      this.#exact(path) ??
      this.#exact(bare) ??
      this.#exact(bare.replaceAll('/', '.')) ??
      this.#inNamedSet(bare) ??
      this.#inherited(bare)
    );
  }

  #follow(path: string, trail: string[]): unknown {
    if (++this.#lookups > maxLookups)
      throw new Broken(`it takes more than ${maxLookups} references to resolve`);
    const token = this.find(path.trim());
    if (!token) throw new Broken(`broken alias: ${[...trail, path].join(' -> ')}, which does not exist`);
    if (trail.includes(token.path))
      throw new Broken(`circular alias: ${[...trail, token.path].join(' -> ')}`);
    return this.valueOf(token, trail);
  }

  #pointedAt(pointer: string, trail: string[]): unknown {
    if (/^(\w+:)?\/\//.test(pointer))
      throw new Broken(`${pointer} is a network address, which is never followed`);
    const steps = pointerPath(pointer);
    const split = steps.includes('$value') ? steps.indexOf('$value') : steps.length;
    let value = this.#follow(steps.slice(0, split).join('.'), trail);
    for (const step of steps.slice(split + 1)) value = (value as Record<string, unknown> | undefined)?.[step];
    return value;
  }

  /** Each `var()` becomes an alias, or its fallback if there is no such token. */
  #withoutVar(text: string): string {
    if (!/var\(/i.test(text)) return text;
    const nodes = replaceComponentValues([parseListOfComponentValues(tokenize({ css: text }))], (node) => {
      if (!isFunctionNode(node) || node.getName().toLowerCase() !== 'var') return undefined;
      const [name = '', ...fallback] = node.value.join('').split(',');
      const path = pathOfProperty(this.#file, name.trim());
      const css = fallback.length > 0 && !this.find(path) ? this.#withoutVar(fallback.join()) : `{${path}}`;
      return new TokenNode([TokenType.Ident, css.trim(), -1, -1, { value: css }]);
    });
    return stringify(nodes);
  }

  #expand(value: unknown, trail: string[]): unknown {
    if (Array.isArray(value)) return value.map((each) => this.#expand(each, trail));
    if (isObject(value)) {
      if (typeof value.$ref === 'string') return this.#pointedAt(value.$ref, trail);
      // Figma's alias with an opacity, which is a percentage.
      if ('color' in value && 'opacity' in value) {
        const [color, opacity] = [this.#expand(value.color, trail), this.#expand(value.opacity, trail)];
        return `rgb(from ${readColor(color)?.hex} r g b / ${parseFloat(String(opacity))}%)`;
      }
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, this.#expand(each, trail)]));
    }
    if (typeof value !== 'string') return value;
    const text = this.#withoutVar(value.trim()).replaceAll('{!', '{aliases.');
    const whole = /^(?:\{([^{}]+)\}|\$([\w.-]+))$/.exec(text);
    if (whole) return this.#follow(whole[1] ?? whole[2] ?? '', trail);
    const filled = text.replace(/\{([^{}]+)\}|\$([\w.-]+)/g, (_, braced?: string, early?: string) => {
      const part = this.#follow(braced ?? early ?? '', trail);
      return (isObject(part) && asCss(part)) || String(part);
    });
    return withoutHexAlpha(filled);
  }

  valueOf({ path, value, node }: ExportedToken, from: string[] = []): unknown {
    const trail = [...from, path];
    const resolved = this.#expand(value, trail);
    if (Array.isArray(node?.modify) && node.modify.length > 0) {
      const before = `before that step it is ${readColor(resolved)?.hex ?? 'no colour'}`;
      const origin = referenceIn(value) ? `, from ${referenceIn(value)}` : '';
      throw new Broken(`${path} has a "modify" step that only its own build can apply; ${before}${origin}`);
    }
    const studio = isObject(node?.$extensions) ? node.$extensions['studio.tokens'] : undefined;
    if (!isObject(studio) || !studio.modify) return resolved;

    const modify = this.#expand(studio.modify, trail);
    const base = readColor(resolved);
    if (!base || !isObject(modify)) return resolved;
    const fault = modifierFault(modify);
    if (fault) throw new Broken(`the modifier of ${path} ${fault}`);
    return applyModifier(base.hex, modify);
  }
}

/** With no type to go by, a weight of 400 or the word "fade" would pass for hex with no `#`. */
function colorIn(value: unknown, { type, path }: ExportedToken): ReadColor | undefined {
  // Tailwind themes keep only the inside of `rgb()`.
  const isTriplet = typeof value === 'string' && /^\d{1,3}([\s,]+\d{1,3}){2}$/.test(value);
  if (isTriplet && /colou?r|brand|primary|accent/i.test(path)) return readColor(`rgb(${value})`);
  const isShortHex = typeof value === 'string' && /^[\da-f]{3,4}$/i.test(value);
  return isShortHex && !/colou?r|brand/i.test(type ?? path) ? undefined : readColor(value);
}

const colorLike = /^(#|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|var|light-dark)\()/i;

function outcomeIn(file: TokenExport, path: string, themes: readonly Theme[]): Outcome[] {
  const resolver = new Resolver(file, themes);
  const token = resolver.find(path);
  if (!token) return [];
  const value = resolver.valueOf(token);
  const color = colorIn(value, token);
  if (color && color.alpha > 0) return [{ path, themes: [], color }];
  if (color) return [{ path, themes: [], fault: 'it is fully transparent' }];
  const broken = token.type === 'color' || (typeof value === 'string' && colorLike.test(value));
  return [{ path, themes: [], fault: `${JSON.stringify(value)?.slice(0, 80)} ${colorFault(value)}`, broken }];
}

/** One outcome if the open themes make no difference, and otherwise one for each. None if it is not there. */
export function outcomesOf(file: TokenExport, path: string, chosen: readonly Theme[]): Outcome[] {
  let tries = 0;
  const explore = (themes: readonly Theme[]): Outcome[] => {
    try {
      return outcomeIn(file, path, themes);
    } catch (error) {
      if (error instanceof Broken) return [{ path, themes: [], fault: error.message, broken: true }];
      if (!(error instanceof Undecided)) throw error;
      if (++tries > maxOutcomes) return [{ path, themes: [], fault: 'it depends on further themes' }];
      const branches = error.themes.map((theme) => ({ theme, outcomes: explore([...themes, theme]) }));
      const present = branches.filter(({ outcomes }) => outcomes.length > 0);
      const summary = (outcomes: Outcome[]): string =>
        JSON.stringify(
          outcomes.map((each) => [each.color?.hex, each.fault, each.themes.map(({ name }) => name)]),
        );
      if (new Set(present.map(({ outcomes }) => summary(outcomes))).size < 2)
        return present[0]?.outcomes ?? [];
      return present.flatMap(({ theme, outcomes }) =>
        outcomes.map((outcome) => ({ ...outcome, themes: [theme, ...outcome.themes] })),
      );
    }
  };
  return explore(chosen);
}
