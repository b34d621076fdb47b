/** A colour in any of the spellings that CSS and token files use. */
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

function fromText(text: string): Color | undefined {
  const css = text
    .trim()
    .toLowerCase()
    .replace(/;$/, '')
    .replace(/\s+/g, ' ')
    // Android and Flutter put the alpha first.
    .replace(/^0x([\da-f]{2})?([\da-f]{6})$/, '#$2$1');
  try {
    return parse(css);
  } catch {
    // Culori throws on some unfinished functions, and returns nothing for others.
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

/** Four places are enough to give every 8-bit channel back exactly. */
export function colorObject(hex: string): ColorObject {
  const components = [1, 3, 5].map((at) => Number((parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(4)));
  return { colorSpace: 'srgb', components, hex };
}
