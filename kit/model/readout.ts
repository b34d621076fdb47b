/** A value as it is printed, and as a visitor types it. No DOM. */
import { figureOf } from './marks.ts';
import { clamp, decimalPlaces, tidy, toNumber } from './numbers.ts';
import type { RangeModel } from './range.ts';

/** Without a step to go by, this many significant figures are printed. */
const plainFigures = 4;

const prefixes: Readonly<Record<string, number>> = { k: 1e3, K: 1e3, M: 1e6, m: 1e-3, u: 1e-6, μ: 1e-6 };

function placesFor(value: number, { step, min, max, endless, curved }: RangeModel): number {
  if (step) return Math.max(decimalPlaces(step), decimalPlaces(endless ? 0 : min));
  // A ratio is as fine at the bottom as at the top; elsewhere the point should stay put.
  const size = endless || (curved && min > 0) ? Math.abs(value) : max - min;
  return clamp(plainFigures - 1 - Math.floor(Math.log10(size || 1)), 0, 100);
}

/** `−6.0 dB`, with as many decimals as the step has. */
export function formatValue(value: number, range: RangeModel, unit = ''): string {
  const figure = figureOf(value.toFixed(placesFor(value, range)).replace(/^-(?=[0.]+$)/, ''));
  return /^($|%|°)/.test(unit) ? figure + unit : `${figure} ${unit}`;
}

/** Text as it is compared. An input method may give full-width figures, and there are two micro signs. */
export function plainText(text: string): string {
  return text.normalize('NFKC').replace(/[−–]/g, '-').trim();
}

/** Reads `1.5k`, `1,5k` or `-6 dB`. NaN for anything else. */
export function parseValue(typed: string, range: RangeModel, unit = ''): number {
  const [, figure = '', letters = ''] = /^([+-]?[\d.,]+(?:e[+-]?\d+)?)\s*(.*)$/.exec(plainText(typed)) ?? [];
  const beginsUnit = (text: string): boolean =>
    plainText(unit).toLowerCase().startsWith(text.trim().toLowerCase());
  // The letters are the unit, a prefix, or both.
  const factor = beginsUnit(letters) ? 1 : (beginsUnit(letters.slice(1)) && prefixes[letters[0]!]) || NaN;
  const valueWithCommaAs = (sign: string): number => {
    const value = toNumber(figure.replaceAll(',', sign));
    return factor === 1 ? value : tidy(value * factor);
  };
  // "1,500" is fifteen hundred where the range has room for that, and otherwise one and a half.
  const grouped = valueWithCommaAs('');
  const isGrouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(figure);
  return isGrouped && grouped >= range.min && grouped <= range.max ? grouped : valueWithCommaAs('.');
}
