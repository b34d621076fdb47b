/** A value as it is printed, and as a visitor types it. No DOM. */
import { figureOf } from './marks.ts';
import { clamp, decimalPlaces, tidy } from './numbers.ts';
import type { RangeModel } from './range.ts';

/** Without a step to go by, this many significant figures are printed. */
const plainFigures = 4;

const prefixes: Readonly<Record<string, number>> = { k: 1e3, K: 1e3, M: 1e6, m: 1e-3, u: 1e-6, μ: 1e-6 };

function placesFor(value: number, { step, min, max, bounded, curved }: RangeModel): number {
  if (step) return Math.max(decimalPlaces(step), bounded ? decimalPlaces(min) : 0);
  // A ratio is as fine at the bottom as at the top; elsewhere the point should stay put.
  const size = bounded && !(curved && min > 0) ? max - min : Math.abs(value);
  return clamp(plainFigures - 1 - Math.floor(Math.log10(size || 1)), 0, 100);
}

/** `−6.0 dB`, with as many decimals as the step has. */
export function formatValue(value: number, range: RangeModel, unit = ''): string {
  const figure = figureOf(value.toFixed(placesFor(value, range)).replace(/^-(?=[0.]+$)/, ''));
  return /^($|%|°)/.test(unit) ? figure + unit : `${figure} ${unit}`;
}

/** What the letters after a figure multiply it by: NaN unless they are the unit, a prefix, or both. */
function factorOf(letters: string, unit: string): number {
  const beginsUnit = (text: string): boolean => unit.toLowerCase().startsWith(text.toLowerCase());
  if (beginsUnit(letters)) return 1;
  return beginsUnit(letters.slice(1).trim()) ? (prefixes[letters.charAt(0)] ?? NaN) : NaN;
}

/** Reads `1.5k`, `1,5k` or `-6 dB`. NaN for anything else. */
export function parseValue(typed: string, range: RangeModel, unit = ''): number {
  // An input method may give full-width figures, and there are two micro signs.
  const plain = (text: string): string => text.normalize('NFKC').replace(/[−–]/g, '-').trim();
  const [text, name] = [plain(typed), plain(unit)];
  const bare = name && text.endsWith(name) ? text.slice(0, -name.length) : text;
  const [, figure, letters = ''] = /^([+-]?[\d.,]+(?:e[+-]?\d+)?)\s*(.*)$/.exec(bare) ?? [];
  if (!figure) return NaN;
  const factor = bare === text ? factorOf(letters, name) : factorOf(letters.trim(), '');
  // "1,500" is fifteen hundred where the range has room for that, and otherwise one and a half.
  const grouped = Number(figure.replaceAll(',', '')) * factor;
  const isGrouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(figure);
  const fits = grouped >= range.min && grouped <= range.max;
  const value = isGrouped && fits ? grouped : Number(figure.replace(',', '.')) * factor;
  if (!Number.isFinite(value)) return NaN;
  return factor === 1 ? value : tidy(value);
}
