/** Finishes that start from another finish: one of ours in a brand's colours, and the dark twin of any. */
import { formatHex, interpolate } from 'culori';
import { get } from 'es-toolkit/compat';
import type { Layer } from '../pipeline/compile.ts';
import { formatVersion } from '../pipeline/schema.ts';
import { fitCase } from './case.ts';
import { colorGroup, deriveFinish, opaque, type DerivedFinish } from './derive.ts';
import { fieldsOf } from './import/model.ts';
import { characters, type Material } from './materials.ts';
import { controlColors, legendOn, litDisplayColors, type Colors } from './palette.ts';
import { hexOf, isGrey, leastContrast, shade, standOut, toneOf } from './tone.ts';

/** A finish file, and its values as Style Dictionary resolved them. */
type Base = Pick<Layer, 'json' | 'values'>;

const colorOf = ({ values }: Base, name: string): string => values[`color.${name}`] ?? '';

/** The material whose rules for legibility suit a finish best. */
function materialOf({ json, values }: Base): Material {
  if (Number(values['material.print']) > 0.5) return 'paper';
  if (Number(values['material.metal']) > 0.3) return 'metal';
  if (get(json, 'texture.rings.$value')) return 'wood';
  return Number(values['material.gloss']) > 0.5 ? 'enamel' : 'plastic';
}

/** A cap that sinks into the case needs an outline that does not. */
function accentColors(base: Base, accent: string): Colors {
  const grounds = ['case-top', 'case-bottom', 'well'].map((name) => colorOf(base, name));
  const colors = { accent, 'accent-ink': legendOn(accent, toneOf(accent)) };
  const shows = (ground: string): boolean =>
    [accent, colorOf(base, 'edge')].some((hex) => leastContrast(hex, [ground]) >= 3);
  if (grounds.every(shows)) return colors;
  const toward = leastContrast('white', grounds) > leastContrast('black', grounds) ? 'white' : 'black';
  return { ...colors, edge: standOut(toneOf(colorOf(base, 'edge')), toward, grounds, 4) };
}

/** Keeps the base's material, texture, displays and art. A colour replaces its case, its print and its keys. */
export function varyFinish(base: Base, changes: { color?: string; accent?: string }): DerivedFinish {
  const material = materialOf(base);
  const cap = opaque(changes.accent ?? colorOf(base, 'accent'), 'accent');
  const brand = changes.color === undefined ? undefined : opaque(changes.color, 'colour');
  const adjustments = [...(brand?.adjustments ?? []), ...cap.adjustments];
  let colors = changes.accent === undefined ? {} : accentColors(base, cap.hex);
  if (brand) {
    const fit = fitCase(brand.hex, characters[material]);
    const { highlight = '', shadow = '' } = litDisplayColors(fit, material);
    colors = { ...controlColors(fit, material, cap.hex), ...(material !== 'paper' && { highlight, shadow }) };
    adjustments.push(...fit.adjustments);
  } else if (colors.edge) {
    adjustments.push(`Changed the edge to ${colors.edge}, so that the accent stands out from the case.`);
  }

  const json = fieldsOf(base.json);
  // A display may refer to the print's colour, which has changed.
  const displays = Object.fromEntries(
    ['glass', 'lit', 'matrix', 'lcd', 'lcd-ink', 'lamp-off'].map((name) => [name, colorOf(base, name)]),
  );
  const color = { ...(json.color as object), ...colorGroup({ ...displays, ...colors }) };
  const $description = [json.$description, brand && `recoloured to ${brand.hex}`].filter(Boolean).join(', ');
  return {
    json: { ...json, $description, $extensions: { detent: { version: formatVersion } }, color },
    adjustments,
  };
}

/** A near-black case of the finish's own hue, whose primary key carries the brand's colour unless one is given. */
export function darkTwin(base: Base, isOwnCharacter: boolean, accent?: string): DerivedFinish {
  const gradient = interpolate([colorOf(base, 'case-top'), colorOf(base, 'case-bottom')], 'oklab');
  const brand = toneOf(formatHex(gradient(0.5)));
  const color = hexOf(shade(brand, Math.min(0.27, brand.l * 0.75), 0.04));
  const cap = accent ?? (isGrey(brand) ? colorOf(base, 'accent') : standOut(brand, 'white', [color], 5));
  return isOwnCharacter
    ? varyFinish(base, { color, accent: cap })
    : deriveFinish({ color, accent: cap, material: materialOf(base) });
}
