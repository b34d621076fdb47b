import { weights, type Beam } from './beam.ts';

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

/** Longer lines are set smaller, to stay on the screen. */
const widest = 1.76;

export interface Lettering {
  colour: string;
  /** The middle of the line. */
  x?: number;
  y: number;
  height: number;
}

/** Writes a line in capitals. One with letters that the font lacks is set in the label font instead. */
export function write(beam: Beam, text: string, { colour, x = 0, y, height }: Lettering): void {
  const letters = Array.from(text.toUpperCase());
  if (!letters.every((letter) => Object.hasOwn(glyphs, letter))) {
    beam.captions.push({ text: letters.join(''), colour, x, y, height });
    return;
  }
  const units = letters.length * advance - 2;
  const unit = Math.min(height / 6, widest / units);
  const path = beam.pen(colour, unit > 0.02 ? weights.bold : unit > 0.011 ? weights.plain : weights.fine);
  letters.forEach((letter, index) => {
    const left = x + (index * advance - units / 2) * unit;
    for (const stroke of glyphs[letter]!.split(' ')) {
      for (let at = 0; at < stroke.length; at += 2) {
        const [across, down] = [Number(stroke[at]), Number(stroke[at + 1])];
        path[at === 0 ? 'moveTo' : 'lineTo'](left + across * unit, y + (down - 3) * unit);
      }
    }
  });
}
