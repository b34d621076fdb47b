import type { Layer } from './compile.ts';
import type { TokenValues } from './contrast.ts';
import { customProperty } from './source.ts';

export function rule(selector: string, values: TokenValues): string {
  const lines = Object.entries(values).map(([path, value]) => `  ${customProperty(path)}: ${value};\n`);
  return `${selector} {\n${lines.join('')}}\n`;
}

/** A finish sets every one of its tokens, so that nothing leaks in from a finish around it. */
export function finishRule({ name, values }: Pick<Layer, 'name' | 'values'>): string {
  // The attribute is repeated so as to beat a `data-finish` rule in a later stylesheet.
  const dark = rule(`[data-finish-dark='${name}'][data-finish-dark]`, values);
  return `${rule(`[data-finish='${name}']`, values)}@media (prefers-color-scheme: dark) {\n${dark}}\n`;
}

export function volumeRule({ name, values }: Pick<Layer, 'name' | 'values'>): string {
  return rule(`[data-volume='${name}']`, values);
}

/** Overrides the system's reduced-motion setting for everything inside the element. */
export const motionRules = [
  rule("[data-motion='reduce']", { motion: '0' }),
  rule("[data-motion='full']", { motion: '1' }),
  rule("[data-motion='auto']", { motion: 'initial' }),
];
