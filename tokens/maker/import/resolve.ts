/**
 * Follows one token to its colour, in any dialect of alias. Style Dictionary and the DTCG parsers take one dialect
 * and one theme, for a whole set. Here only what the token needs is read, so faults elsewhere do no harm.
 */
import { isEqual, mapValues } from 'es-toolkit';
import { get } from 'es-toolkit/compat';
import { list } from 'postcss';
import valueParser from 'postcss-value-parser';
import { colorFault, readColor, type ReadColor } from '../../pipeline/color.ts';
import { isObject, referenceIn } from '../../pipeline/source.ts';
import { fieldsOf, pointerPath, spelling, type Theme, type Token } from './model.ts';
import { applyModifier, modifierFault } from './modifier.ts';
import { themeLabel, tokenAt, Undecided, type Index } from './themes.ts';

export interface Outcome {
  token: string;
  /** What to pass to `--theme` to get this result. */
  themes: string[];
  color?: ReadColor;
  fault?: string;
  /** The token was meant to be a colour, and is not just a value of another kind. */
  broken?: boolean;
}

/** Ends a file whose references multiply without ever closing a circle. */
const maxLookups = 500;
const maxOutcomes = 64;
/** `{a.b}`, or Tokens Studio's early `$a.b`. */
const aliases = /\{([^{}]+)\}|\$([\w.-]+)/g;
const colorLike = /^(#|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|var|light-dark)\()/i;

const withAlpha = (hex: string, alpha: unknown): string => `rgb(from ${hex} r g b / ${String(alpha)})`;

/** With no type to go by, a weight of 400 or the word "fade" would pass for hex with no `#`. */
function colorIn(value: unknown, { type, path }: Token, { isStylesheet }: Index): ReadColor | undefined {
  const text = typeof value === 'string' ? value : '';
  // Tailwind themes keep only the inside of `rgb()`.
  const isChannels = isStylesheet && /^\d{1,3}([\s,]+\d{1,3}){2}$/.test(text);
  if (isChannels && /colou?r|brand|primary|accent/i.test(path)) return readColor(`rgb(${text})`);
  return /^[\da-f]{3,4}$/i.test(text) && !/colou?r|brand/i.test(type ?? path) ? undefined : readColor(value);
}

/** Throws `Undecided`, or an error that says what is broken. */
function resolve(index: Index, wanted: string, chosen: readonly Theme[]): Partial<Outcome> | undefined {
  const exact = (path: string): Token | undefined => tokenAt(index, path, chosen);
  let lookups = 0;

  function inherited(path: string, end = path.lastIndexOf('.')): Token | undefined {
    if (end <= 0) return undefined;
    const base = exact(`${path.slice(0, end)}.$extends`)?.value;
    if (typeof base !== 'string') return inherited(path, path.lastIndexOf('.', end - 1));
    return { path, value: `{${referenceIn(base) ?? pointerPath(base).join('.')}${path.slice(end)}}` };
  }

  function find(path: string): Token | undefined {
    const bare = path.replace(/\.(\$?value|\$root)$/, '');
    const token = exact(path) ?? exact(bare) ?? exact(bare.replaceAll('/', '.'));
    return token ?? index.byLongPath.get(bare) ?? inherited(bare);
  }

  function follow(path: string, trail: string[]): unknown {
    if (++lookups > maxLookups) throw new Error(`it takes more than ${maxLookups} references to resolve`);
    const token = find(path.trim());
    if (!token) throw new Error(`broken alias: ${[...trail, path].join(' -> ')}, which does not exist`);
    if (trail.includes(token.path)) throw new Error(`circular alias: ${[...trail, token.path].join(' -> ')}`);
    return valueOf(token, [...trail, token.path]);
  }

  function pointedAt(pointer: string, trail: string[]): unknown {
    if (/^(\w+:)?\/\//.test(pointer))
      throw new Error(`${pointer} is a network address, which is never followed`);
    const steps = pointerPath(pointer);
    const split = steps.includes('$value') ? steps.indexOf('$value') : steps.length;
    const value = follow(steps.slice(0, split).join('.'), trail);
    return get({ value }, ['value', ...steps.slice(split + 1)]);
  }

  /** Each `var()` becomes an alias or, in a stylesheet, its fallback if there is no such token. */
  function withoutVar(css: string): string {
    return valueParser.stringify(valueParser(css).nodes, (node) => {
      if (node.type !== 'function' || node.value.toLowerCase() !== 'var') return undefined;
      const [name = '', ...fallback] = list.comma(valueParser.stringify(node.nodes));
      if (fallback.length > 0 && !index.isStylesheet) return undefined;
      const isExact = index.isStylesheet && index.byPath.has(name.slice(2));
      const path = isExact ? name.slice(2) : (index.pathBySpelling.get(spelling(name)) ?? name);
      return fallback.length > 0 && !find(path) ? withoutVar(fallback.join()) : `{${path}}`;
    });
  }

  function expand(value: unknown, trail: string[]): unknown {
    if (Array.isArray(value)) return value.map((each) => expand(each, trail));
    if (isObject(value)) {
      if (typeof value.$ref === 'string') return pointedAt(value.$ref, trail);
      const fields = mapValues(value, (each) => expand(each, trail));
      // Figma's alias with an opacity, which is a percentage.
      const color = 'opacity' in fields && Object.keys(fields).length === 2 && readColor(fields.color);
      return color ? withAlpha(color.hex, `${parseFloat(String(fields.opacity))}%`) : fields;
    }
    if (typeof value !== 'string') return value;
    const text = withoutVar(value.trim()).replaceAll('{!', '{aliases.');
    const [first] = text.matchAll(aliases);
    if (first?.[0] === text) return follow(first[1] ?? first[2] ?? '', trail);
    const filled = text.replace(aliases, (_, braced?: string, early?: string) => {
      const part = follow(braced ?? early ?? '', trail);
      const color = isObject(part) && readColor(part);
      return color ? (color.alpha < 1 ? withAlpha(color.hex, color.alpha) : color.hex) : String(part);
    });
    // Tokens Studio writes `rgba(#ff0000, 0.5)`, which is not CSS.
    const [, inner, alpha] = /^rgba?\(\s*([#a-z].*),\s*([\d.]+%?)\s*\)$/i.exec(filled) ?? [];
    const color = readColor(inner);
    return color ? withAlpha(color.hex, alpha) : filled;
  }

  function valueOf({ path, value, node = {} }: Token, trail: string[]): unknown {
    const resolved = expand(value, trail);
    if (Array.isArray(node.modify) && node.modify.length > 0) {
      const before = `before that step it is ${readColor(resolved)?.hex ?? 'no colour'}`;
      const origin = referenceIn(value) ? `, from ${referenceIn(value)}` : '';
      throw new Error(`${path} has a "modify" step that only its own build can apply; ${before}${origin}`);
    }
    const modify = expand(fieldsOf(fieldsOf(node.$extensions)['studio.tokens']).modify, trail);
    const base = isObject(modify) && readColor(resolved);
    if (base && modifierFault(modify)) throw new Error(`the modifier of ${path} ${modifierFault(modify)}`);
    return base ? applyModifier(base.hex, modify) : resolved;
  }

  const token = find(wanted);
  if (!token) return undefined;
  const value = valueOf(token, [token.path]);
  const color = colorIn(value, token, index);
  if (color) return color.alpha > 0 ? { color } : { fault: 'it is fully transparent' };
  const broken = token.type === 'color' || (typeof value === 'string' && colorLike.test(value));
  return { fault: `${JSON.stringify(value)?.slice(0, 80)} ${colorFault(value)}`, broken };
}

/** One outcome if the open themes make no difference, and otherwise one for each. None if it is not there. */
export function outcomesOf(
  index: Index,
  token: string,
  chosen: readonly Theme[],
  tries = { count: 0 },
): Outcome[] {
  try {
    const result = resolve(index, token, chosen);
    return result ? [{ token, themes: [], ...result }] : [];
  } catch (error) {
    if (!(error instanceof Undecided))
      return [{ token, themes: [], fault: (error as Error).message, broken: true }];
    if (++tries.count > maxOutcomes) return [{ token, themes: [], fault: 'it depends on further themes' }];
    const branches = error.themes
      .map((theme) => ({ theme, outcomes: outcomesOf(index, token, [...chosen, theme], tries) }))
      .filter(({ outcomes }) => outcomes.length > 0);
    const summaries = branches.map(({ outcomes }) =>
      outcomes.map((each) => [each.color?.hex, each.fault, each.themes]),
    );
    const differing = branches.filter((_, at) => at === 0 || !isEqual(summaries[at], summaries[0]));
    if (differing.length < 2) return branches[0]?.outcomes ?? [];
    // In a stylesheet any selector can pass for a theme, so one that changes nothing is not offered.
    return (index.isStylesheet ? differing : branches).flatMap(({ theme, outcomes }) =>
      outcomes.map((each) => ({ ...each, themes: [themeLabel(theme, index.themes), ...each.themes] })),
    );
  }
}
