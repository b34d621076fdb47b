/** Finishes that start from another finish: one of ours in a brand's colours, and the dark twin of any. */
import { formatHex, interpolate } from 'culori';
import { readColor } from '../pipeline/color.ts';
import { finishSchema, formatVersion } from '../pipeline/schema.ts';
import { isObject, referenceIn } from '../pipeline/source.ts';
import { validate } from '../pipeline/validate.ts';
import { fitCase } from './case.ts';
import { colorGroup, deriveFinish, opaque, type DerivedFinish } from './derive.ts';
import { characters, type Material } from './materials.ts';
import { controlColors, legendOn, litDisplayColors, type Colors } from './palette.ts';
import { hexOf, isGrey, leastContrast, shade, standOut, toneOf } from './tone.ts';

/** A finish file's values, with defaults filled in and references followed. */
function reader(json: unknown): { color(name: string): string; number(path: string): number } {
  const values = validate({ name: 'base', file: 'The finish', json }, finishSchema);
  const valueOf = (path: string): unknown => {
    const reference = referenceIn(values.get(path));
    return reference ? valueOf(reference) : values.get(path);
  };
  return {
    color: (name) => readColor(valueOf(`color.${name}`))?.hex ?? '',
    number: (path) => Number(valueOf(path)),
  };
}

/** The material whose rules for legibility suit a finish best. */
function materialOf({ number }: ReturnType<typeof reader>): Material {
  if (number('material.print') > 0.5) return 'paper';
  if (number('material.metal') > 0.3) return 'metal';
  if (number('texture.rings') > 0) return 'wood';
  return number('material.gloss') > 0.5 ? 'enamel' : 'plastic';
}

/** A cap that sinks into the case needs an outline that does not. */
function accentColors({ color }: ReturnType<typeof reader>, accent: string): Colors {
  const grounds = ['case-top', 'case-bottom', 'well'].map(color);
  const colors = { accent, 'accent-ink': legendOn(accent, toneOf(accent)) };
  const shows = (ground: string): boolean =>
    [accent, color('edge')].some((hex) => leastContrast(hex, [ground]) >= 3);
  if (grounds.every(shows)) return colors;
  const toward = leastContrast('white', grounds) > leastContrast('black', grounds) ? 'white' : 'black';
  return { ...colors, edge: standOut(toneOf(color('edge')), toward, grounds, 4) };
}

/** Keeps the base's material, texture, displays and art. A colour replaces its case, its print and its keys. */
export function varyFinish(base: unknown, changes: { color?: string; accent?: string }): DerivedFinish {
  const read = reader(base);
  const material = materialOf(read);
  const cap = opaque(changes.accent ?? read.color('accent'), 'accent');
  const brand = changes.color === undefined ? undefined : opaque(changes.color, 'colour');
  const adjustments = [...(brand?.adjustments ?? []), ...cap.adjustments];
  let colors = changes.accent === undefined ? {} : accentColors(read, cap.hex);
  if (brand) {
    const fit = fitCase(brand.hex, characters[material]);
    const { highlight = '', shadow = '' } = litDisplayColors(fit, material);
    colors = { ...controlColors(fit, material, cap.hex), ...(material !== 'paper' && { highlight, shadow }) };
    adjustments.push(...fit.adjustments);
  } else if (colors.edge) {
    adjustments.push(`Changed the edge to ${colors.edge}, so that the accent stands out from the case.`);
  }

  const json = isObject(base) ? base : {};
  // A display may refer to the print's colour, which has changed.
  const displays = Object.fromEntries(
    ['glass', 'lit', 'matrix', 'lcd', 'lcd-ink', 'lamp-off'].map((name) => [name, read.color(name)]),
  );
  const color = { ...(json.color as object), ...colorGroup({ ...displays, ...colors }) };
  const $description = [json.$description, brand && `recoloured to ${brand.hex}`].filter(Boolean).join(', ');
  return {
    json: { ...json, $description, $extensions: { detent: { version: formatVersion } }, color },
    adjustments,
  };
}

/** A near-black case of the finish's own hue, whose primary key carries the brand's colour unless one is given. */
export function darkTwin(
  light: unknown,
  { accent, isOwnCharacter }: { accent?: string; isOwnCharacter: boolean },
): DerivedFinish {
  const read = reader(light);
  const brand = toneOf(
    formatHex(interpolate([read.color('case-top'), read.color('case-bottom')], 'oklab')(0.5)),
  );
  const color = hexOf(shade(brand, Math.min(0.27, brand.l * 0.75), 0.04));
  const cap = accent ?? (isGrey(brand) ? read.color('accent') : standOut(brand, 'white', [color], 5));
  return isOwnCharacter
    ? varyFinish(light, { color, accent: cap })
    : deriveFinish({ color, accent: cap, material: materialOf(read) });
}
