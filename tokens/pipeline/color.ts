/** A colour in any of the spellings that CSS and token files use. */
import { color as colorData, computedValue, SyntaxFlag } from '@csstools/css-color-parser';
import { parseComponentValue } from '@csstools/css-parser-algorithms';
import { tokenize } from '@csstools/css-tokenizer';
import { formatHex, parse, rgb, type Color } from 'culori';
import { isObject } from './source.ts';

export interface ReadColor {
  /** Six digits, in lower case. */
  hex: string;
  alpha: number;
  /** It lay outside sRGB, and each channel was clipped, as a browser does. */
  clipped: boolean;
}

export interface ColorObject {
  colorSpace: 'srgb';
  components: number[];
  hex: string;
}

/** Works out `color-mix()`, relative colours and `calc()`, which Culori does not read. */
function evaluate(css: string): string {
  const isClosed = css.split('(').length === css.split(')').length;
  const node = isClosed ? parseComponentValue(tokenize({ css })) : undefined;
  const data = node && colorData(node);
  return data && !data.syntaxFlags.has(SyntaxFlag.HasVariableAlpha) ? computedValue(data) : '';
}

function fromText(text: string): Color | undefined {
  const css = text
    .trim()
    .toLowerCase()
    .replace(/;$/, '')
    .replace(/\s+/g, ' ')
    // Android and Flutter put the alpha first.
    .replace(/^0x([\da-f]{2})?([\da-f]{6})$/, '#$2$1')
    // Tailwind themes keep only the inside of `hsl()`.
    .replace(/^[\d.]+(deg)?[ ,]+[\d.]+%[ ,]+[\d.]+%$/, 'hsl($&)');
  try {
    return parse(/^[\w-]+\((.*\(| ?from )|^[\w-]*(-mix|-color)\(/.test(css) ? evaluate(css) : css);
  } catch {
    // Both parsers throw on some faults, and return nothing for others.
    return undefined;
  }
}

function fromChannels(channels: unknown[]): Color | undefined {
  if (!channels.every((each): each is number => typeof each === 'number')) return undefined;
  // Tools disagree on whether a channel runs to 1 or to 255.
  const scale = channels.some((each) => each >= 2) ? 255 : 1;
  const [r = 0, g = 0, b = 0] = channels.map((each) => each / scale);
  return { mode: 'rgb', r, g, b };
}

function fromComponents(space: string, components: unknown[]): Color | undefined {
  if (components.length !== 3) return undefined;
  if (space === 'srgb' || space === 'rgb')
    return fromChannels(components.map((each) => (each === 'none' ? 0 : each)));
  const list = components.map(String).join(' ');
  return fromText(/^(hsl|hwb|(ok)?l(ab|ch))$/.test(space) ? `${space}(${list})` : `color(${space} ${list})`);
}

/** Where there are components, `hex` is only a fallback for older tools, and is often stale. */
function fromObject(value: Record<string, unknown>): Color | undefined {
  const { colorSpace = 'srgb', components = value.channels } = value;
  if (Array.isArray(components)) return fromComponents(String(colorSpace).toLowerCase(), components);
  if ('r' in value) return fromChannels([value.r, value.g, value.b]);
  if ('h' in value) return fromComponents('hsl', [value.h, value.s, value.l]);
  return typeof value.hex === 'string' ? fromText(value.hex) : undefined;
}

export function readColor(value: unknown): ReadColor | undefined {
  const color = rgb(
    typeof value === 'string' ? fromText(value) : isObject(value) ? fromObject(value) : undefined,
  );
  if (!color) return undefined;
  const channels = [color.r, color.g, color.b].map((each) => each ?? 0);
  if (!channels.every(Number.isFinite)) return undefined;
  const alpha = isObject(value) ? (value.alpha ?? value.a) : undefined;
  return {
    hex: formatHex(color),
    alpha: typeof alpha === 'number' ? alpha : (color.alpha ?? 1),
    clipped: channels.some((each) => each < -0.002 || each > 1.002),
  };
}

/** Why a text that `readColor` refuses cannot be used, to follow that text in a sentence. */
export function colorFault(value: unknown): string {
  const dependsOnPage = /\b(var\(|light-dark\(|currentcolor\b)/i.test(String(JSON.stringify(value)));
  return dependsOnPage ? 'depends on the page that it is used in' : 'is not a CSS colour';
}

/** Four places are enough to give every 8-bit channel back exactly. */
export function colorObject(hex: string): ColorObject {
  const components = [1, 3, 5].map((at) => Number((parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(4)));
  return { colorSpace: 'srgb', components, hex };
}
