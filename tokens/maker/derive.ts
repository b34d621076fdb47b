import { colorFault, colorObject, readColor } from '../pipeline/color.ts';
import { formatVersion } from '../pipeline/schema.ts';
import { fitCase } from './case.ts';
import { characters, type Material } from './materials.ts';
import {
  accentFor,
  controlColors,
  isBacklit,
  litDisplayColors,
  printedDisplayColors,
  type Colors,
} from './palette.ts';

export interface Recipe {
  /** Any CSS colour. */
  color: string;
  material: Material;
  /** The cap of a primary key. Left out, one is chosen to suit the case. */
  accent?: string;
}

export interface DerivedFinish {
  /** A finish file, as `compileFinish` takes it. */
  json: Record<string, unknown>;
  /** Each way in which the finish departs from the colours asked for, as a sentence. */
  adjustments: string[];
}

export function opaque(text: string, role: string): { hex: string; adjustments: string[] } {
  const color = readColor(text);
  if (!color) throw new Error(`The ${role} ${JSON.stringify(text)} ${colorFault(text)}.`);
  if (color.alpha === 0) throw new Error(`The ${role} ${JSON.stringify(text)} is fully transparent.`);
  const adjustments = [];
  if (color.clipped) adjustments.push(`Clipped the ${role} to sRGB, as ${color.hex}.`);
  if (color.alpha < 1) adjustments.push(`Made the ${role} opaque, as ${color.hex}.`);
  return { hex: color.hex, adjustments };
}

function group($type: string, values: Record<string, unknown>): Record<string, unknown> {
  const tokens = Object.entries(values).map(([name, $value]) => [name, { $value }] as const);
  return { $type, ...Object.fromEntries(tokens) };
}

export function colorGroup(colors: Colors): Record<string, unknown> {
  const objects = Object.entries(colors).map(([name, hex]) => [name, colorObject(hex)] as const);
  return group('color', Object.fromEntries(objects));
}

function softened(texture: Record<string, number>, grain: number): Record<string, number> {
  const strength = (value = 0): number => Number((value * grain).toFixed(2));
  return { ...texture, figure: strength(texture.figure), fibre: strength(texture.fibre) };
}

/** A whole finish that passes the contrast gate. Pure: the same recipe always gives the same file. */
export function deriveFinish({ color, material, accent }: Recipe): DerivedFinish {
  const character = characters[material];
  const brand = opaque(color, 'colour');
  const fit = fitCase(brand.hex, character);
  const cap = opaque(accent ?? accentFor(fit, material), 'accent');
  const controls = controlColors(fit, material, cap.hex);

  const json: Record<string, unknown> = {
    $description: `${character.description} in ${brand.hex}`,
    $extensions: { detent: { version: formatVersion } },
  };
  if (material === 'paper') {
    const printed = printedDisplayColors(fit);
    const line = { $type: 'dimension', $value: { value: 1.5, unit: 'px' } };
    json.color = colorGroup({ ...controls, ...printed.color });
    json.material = { ...group('number', character.material), line };
    json.art = colorGroup(printed.art);
  } else {
    json.color = colorGroup({ ...controls, ...litDisplayColors(fit, material) });
    json.material = group('number', { ...character.material, backlit: Number(isBacklit(fit, material)) });
    json.texture = group('number', softened(character.texture, fit.grain));
  }
  return { json, adjustments: [...brand.adjustments, ...fit.adjustments, ...cap.adjustments] };
}
