/** Tokens Studio's colour modifiers. */
import { transformColorModifiers } from '@tokens-studio/sd-transforms';
import { readColor } from '../../pipeline/color.ts';
import type { Node } from './model.ts';

/** Given a modifier that it cannot apply, sd-transforms hands back the unmodified colour, or black. */
export function modifierFault({ type, space, value, color }: Node): string | undefined {
  if (!/^(lighten|darken|mix|alpha)$/.test(String(type)))
    return `has the unknown type ${JSON.stringify(type)}`;
  if (type !== 'alpha' && !/^(lch|oklch|srgb|p3|hsl)$/.test(String(space)))
    return 'names no known colour space';
  if (!/^[-+*/(). ]*\d[-+*/().\d ]*$/.test(String(value))) return `has the amount ${JSON.stringify(value)}`;
  return type === 'mix' && !readColor(color) ? 'mixes it with no colour' : undefined;
}

export function applyModifier($value: string, modifier: Node): string | undefined {
  const modify = { space: 'srgb', ...modifier, color: readColor(modifier.color)?.hex };
  return transformColorModifiers({ $value, $extensions: { 'studio.tokens': { modify } } }, { format: 'hex' });
}
