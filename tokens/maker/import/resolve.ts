/** Follows one token to its colour. Only what that token needs is read, so faults elsewhere do no harm. */
import { transformColorModifiers } from '@tokens-studio/sd-transforms';
import { readColor, type ReadColor } from '../../pipeline/color.ts';
import { isObject } from '../../pipeline/source.ts';
import type { ExportedToken, Theme, TokenExport, TokenSet } from './model.ts';
import { holderOf } from './themes.ts';

export interface Outcome {
  path: string;
  /** The themes that had to be chosen to get this result, beyond those that were asked for. */
  themes: Theme[];
  color?: ReadColor;
  fault?: string;
  /** The fault is a reference that leads nowhere, and not just a value of another kind. */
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

function pointerPath(pointer: string): string[] {
  const steps = pointer.replace(/^#\//, '').split('/');
  return steps.map((step) => step.replaceAll('%20', ' ').replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Tokens Studio writes `rgba(#ff0000, 0.5)`, and sd-transforms reads only standard CSS. */
function withoutHexAlpha(text: string): string {
  return text.replace(/^rgba?\(\s*(#\w+)\s*,\s*([\d.]+%?)\s*\)$/i, (whole, hex: string, alpha: string) => {
    const color = readColor(hex);
    if (!color) return whole;
    const channels = [1, 3, 5].map((at) => parseInt(color.hex.slice(at, at + 2), 16));
    return `rgba(${channels.join(', ')}, ${alpha})`;
  });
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
    const steps = pointerPath(pointer);
    const split = steps.includes('$value') ? steps.indexOf('$value') : steps.length;
    let value = this.#follow(steps.slice(0, split).join('.'), trail);
    for (const step of steps.slice(split + 1)) value = (value as Record<string, unknown> | undefined)?.[step];
    return value;
  }

  #expand(value: unknown, trail: string[]): unknown {
    if (Array.isArray(value)) return value.map((each) => this.#expand(each, trail));
    if (isObject(value)) {
      if (typeof value.$ref === 'string') return this.#pointedAt(value.$ref, trail);
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, this.#expand(each, trail)]));
    }
    if (typeof value !== 'string') return value;
    const whole = /^(?:\{([^{}]+)\}|\$([\w.-]+))$/.exec(value.trim());
    if (whole) return this.#follow(whole[1] ?? whole[2] ?? '', trail);
    const filled = value.replace(/\{([^{}]+)\}|\$([\w.-]+)/g, (_, braced?: string, early?: string) => {
      const part = this.#follow(braced ?? early ?? '', trail);
      const isColor = isObject(part) || (typeof part === 'string' && /^\s*[#a-z]/i.test(part));
      return (isColor && readColor(part)?.hex) || String(part);
    });
    return withoutHexAlpha(filled);
  }

  valueOf({ path, value, node }: ExportedToken, from: string[] = []): unknown {
    const trail = [...from, path];
    if (Array.isArray(node?.modify) && node.modify.length > 0)
      throw new Broken(`${path} has a "modify" step that only its own build can apply`);
    const resolved = this.#expand(value, trail);
    const studio = isObject(node?.$extensions) ? node.$extensions['studio.tokens'] : undefined;
    if (!isObject(studio) || !studio.modify) return resolved;

    const modify = this.#expand(studio.modify, trail);
    const base = readColor(resolved);
    if (!base || !isObject(modify)) return resolved;
    const $extensions = { 'studio.tokens': { modify: { ...modify, color: readColor(modify.color)?.hex } } };
    if (modify.type === 'mix' && !readColor(modify.color))
      throw new Broken(`${path} is mixed with no colour`);
    return transformColorModifiers({ $value: base.hex, $extensions }, { format: 'hex' });
  }
}

/** With no type to go by, a weight of 400 or the word "fade" would pass for hex with no `#`. */
function colorIn(value: unknown, { type, path }: ExportedToken): ReadColor | undefined {
  const isShortHex = typeof value === 'string' && /^[\da-f]{3,4}$/i.test(value);
  return isShortHex && !/colou?r|brand/i.test(type ?? path) ? undefined : readColor(value);
}

function outcomeIn(file: TokenExport, path: string, themes: readonly Theme[]): Outcome[] {
  const resolver = new Resolver(file, themes);
  const token = resolver.find(path);
  if (!token) return [];
  const value = resolver.valueOf(token);
  const color = colorIn(value, token);
  if (color && color.alpha > 0) return [{ path, themes: [], color }];
  const fault = color ? 'it is fully transparent' : `${JSON.stringify(value)?.slice(0, 80)} is not a colour`;
  return [{ path, themes: [], fault }];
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
