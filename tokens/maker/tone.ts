/** Colours in OKLCH, always judged as the six-digit hex that they will ship as. */
import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';

export interface Tone {
  l: number;
  c: number;
  h: number;
}

/** Below this chroma a colour reads as a grey. */
const greyChroma = 0.03;

export function toneOf(hex: string): Tone {
  const { l = 0, c = 0, h = 0 } = oklch(hex) ?? {};
  return { l, c, h };
}

export function isGrey({ c }: Tone): boolean {
  return c < greyChroma;
}

/** Gives up chroma to fit sRGB, and keeps lightness and hue. */
export function hexOf({ l, c, h }: Tone): string {
  return formatHex(clampChroma({ mode: 'oklch', l: Math.min(1, Math.max(0, l)), c, h }, 'oklch'));
}

/** The same hue at another lightness, with no more than `chroma`. */
export function shade(tone: Tone, l: number, chroma = tone.c): Tone {
  return { l, c: Math.min(tone.c, chroma), h: tone.h };
}

export function leastContrast(figure: string, grounds: readonly string[]): number {
  return Math.min(...grounds.map((ground) => wcagContrast(figure, ground)));
}

/** Moves a tone toward white or black until it has `ratio` against every one of `others`, or gets there. */
export function standOut(
  tone: Tone,
  toward: 'white' | 'black',
  others: readonly string[],
  ratio: number,
): string {
  const step = toward === 'white' ? 0.01 : -0.01;
  for (let { l } = tone; l > 0 && l < 1; l += step) {
    const hex = hexOf({ ...tone, l });
    if (leastContrast(hex, others) >= ratio) return hex;
  }
  return toward === 'white' ? '#ffffff' : '#000000';
}
