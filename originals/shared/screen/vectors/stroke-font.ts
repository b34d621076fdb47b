import type { Label } from './drawing.ts';
import type { VectorScreen } from './vector-screen.ts';

/** Each stroke is a run of two-digit points on a grid 4 across and 6 down. */
const glyphs: Record<string, string> = {
  ' ': '',
  A: '0602204246 0444',
  B: '06003041423303 3344453606',
  C: '4130100105163645',
  D: '06003041453606',
  E: '40000646 0333',
  F: '400006 0333',
  G: '41301001051636454323',
  H: '0006 4046 0343',
  I: '0040 2026 0646',
  J: '404536160504',
  K: '0006 401346 0313',
  L: '000646',
  M: '0600234046',
  N: '06004640',
  O: '103041453616050110',
  P: '06003041423303',
  Q: '103041453616050110 2446',
  R: '06003041423303 2346',
  S: '413010010213334445361605',
  T: '0040 2026',
  U: '000516364540',
  V: '002640',
  W: '0006234640',
  X: '0046 4006',
  Y: '002340 2326',
  Z: '00400646',
  0: '103041453616050110 3214',
  1: '112026 1636',
  2: '0110304142050646',
  3: '01103041423323 334445361605',
  4: '36300444',
  5: '400003334445361605',
  6: '30100105163645443303',
  7: '004016',
  8: '13020110304142331304051636454433',
  9: '16364541301001021343',
  '.': '2526',
  ',': '2516',
  ':': '2122 2425',
  '!': '2023 2526',
  '?': '01103041422324 2526',
  "'": '2021',
  '-': '1333',
  '+': '0343 2125',
  '/': '0640',
  '<': '311335',
  '>': '113315',
};

/** In grid units. */
const advance = 6;

export const alignments = { left: 0, center: 0.5, right: 1 };

export function canWrite(text: string): boolean {
  return Array.from(text).every((letter) => Object.hasOwn(glyphs, letter));
}

/** Returns the width that it took. */
export function write(screen: VectorScreen, label: Label): number {
  const { text, strength, color, x, y, height, align, maxWidth } = label;
  const units = text.length * advance - 2;
  const unit = Math.min(height / 6, maxWidth / units);
  const pen = screen.pen(
    color,
    unit > 0.03 ? 0.024 : unit > 0.02 ? 0.015 : unit > 0.011 ? 0.0105 : 0.008,
    strength,
  );
  Array.from(text).forEach((letter, index) => {
    const left = x + (index * advance - units * alignments[align]) * unit;
    for (const stroke of glyphs[letter]!.split(' ')) {
      const points = [];
      for (let at = 0; at < stroke.length; at += 2)
        points.push({ x: left + Number(stroke[at]) * unit, y: y + (Number(stroke[at + 1]) - 3) * unit });
      pen.trace(points);
    }
  });
  return units * unit;
}
