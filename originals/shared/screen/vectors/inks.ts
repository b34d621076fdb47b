import { mixRgb, type ResolvedTokens, type Rgb } from '../../../../kit/controllers/token-reader.ts';
import {
  art,
  colorGlass,
  colorLit,
  materialPrint,
  materialTint,
  volumeGlow,
} from '../../../../tokens/generated/variables.ts';
import { untinted } from '../untint.ts';

export const tokenRequest = {
  colors: { ...art, glass: colorGlass, lit: colorLit },
  scalars: { print: materialPrint, glow: volumeGlow, tint: materialTint },
};

type Tokens = ResolvedTokens<keyof typeof tokenRequest.colors, keyof typeof tokenRequest.scalars>;

/** On paper, no line is lighter than this share of the ground. */
const lightestInk = 0.36;

/** A colour with less spread between its channels than this is a grey. */
const leastChroma = 40;

function lightness([red, green, blue]: Rgb): number {
  return 0.25 * red + 0.65 * green + 0.1 * blue;
}

/** A phosphor is driven until its strongest channel is full, which also purifies its hue. */
function asLight(color: Rgb): Rgb {
  const [low, high] = [Math.min(...color) * 0.35, Math.max(...color, 1)];
  const drive = (channel: number): number => Math.round((255 * (channel - low)) / (high - low));
  return [drive(color[0]), drive(color[1]), drive(color[2])];
}

/** What would be white light is black ink, and pale colours are deepened until they read. */
function asInk(color: Rgb, { black, glass }: Tokens['colors']): Rgb {
  if (Math.max(...color) - Math.min(...color) < leastChroma) return black;
  const excess = lightness(color) - lightestInk * lightness(glass);
  return excess > 0 ? mixRgb(color, black, excess / (lightness(color) - lightness(black))) : color;
}

function readCssColor(color: string): Rgb {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}

/** The colours of one finish, as the screen draws them. */
export class Inks {
  readonly print: boolean;
  /** From 0 to 1. */
  readonly glow: number;
  readonly glass: Rgb;
  /** The same without the finish's tint. */
  readonly actors: Inks;
  readonly #tokens: Tokens['colors'];
  readonly #known = new Map<string, Rgb>();

  constructor({ colors, scalars }: Tokens) {
    this.print = scalars.print > 0.5;
    this.glow = Math.min(scalars.glow, 1) * (1 - scalars.print);
    this.actors =
      scalars.tint > 0 ? new Inks({ colors: untinted(colors), scalars: { ...scalars, tint: 0 } }) : this;
    this.glass = colors.glass;
    this.#tokens = colors;
  }

  /** The colour of an area. Unlike a line, it reads on paper without being deepened. */
  flat(name: string): Rgb {
    return (this.print && this.#token(name)) || this.get(name);
  }

  /** An art token's name is adapted to the finish. A colour of the user's own is left as it is. */
  get(name: string): Rgb {
    let color = this.#known.get(name);
    if (!color) {
      const tokens = this.#tokens;
      const token = this.#token(name);
      color = !token ? readCssColor(name) : this.print ? asInk(token, tokens) : asLight(token);
      this.#known.set(name, color);
    }
    return color;
  }

  #token(name: string): Rgb | undefined {
    return Object.hasOwn(this.#tokens, name) ? this.#tokens[name as keyof Tokens['colors']] : undefined;
  }
}
