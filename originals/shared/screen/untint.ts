import type { Rgb } from '../../../kit/controllers/token-reader.ts';
import { art, type ArtColor } from '../../../tokens/generated/variables.ts';

/** A tint keeps a colour's lightness, to within the rounding of its channels. */
const sameLightness = 0.008;

/** Oklab's lightness, from https://bottosson.github.io/posts/oklab/. */
function lightnessOf(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color.map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return (
    0.2105 * Math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue) +
    0.7936 * Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue) -
    0.0041 * Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue)
  );
}

function defaultOf(name: ArtColor): Rgb {
  const hex = Number.parseInt(art[name].slice(-7, -1), 16);
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

/** The art colours before a finish tinted them. One that a finish or a page chose for itself is left alone. */
export function untinted<Colors extends Record<ArtColor, Rgb>>(colors: Colors): Colors {
  const own = { ...colors };
  for (const name of Object.keys(art) as ArtColor[]) {
    const usual = defaultOf(name);
    if (Math.abs(lightnessOf(usual) - lightnessOf(colors[name])) < sameLightness) own[name] = usual;
  }
  return own;
}
