/** Fits the case to the brand's colour, moving it no further than its print needs. */

import type { Character } from './materials.ts';
import { hexOf, isGrey, leastContrast, toneOf, type Tone } from './tone.ts';

export interface CaseFit {
  /** The middle of the gradient. */
  tone: Tone;
  top: string;
  bottom: string;
  /** The colour that print on it tends toward. */
  ink: 'white' | 'black';
  adjustments: string[];
}

/** Past these, a lit edge or a shadow has no room to show. */
const darkest = 0.17;
const lightest = 0.985;

/** A yellow that is only darkened turns olive; in real shade it turns toward orange. */
function inShade(tone: Tone, fall: number): Tone {
  const yellowness = Math.max(0, 1 - Math.abs(tone.h - 100) / 35);
  return { ...tone, l: tone.l - fall, h: tone.h - yellowness * fall * 70 };
}

function ends(tone: Tone, fall: number): [string, string] {
  return [hexOf({ ...tone, l: tone.l + fall / 2 }), hexOf(inShade(tone, fall / 2))];
}

/** Flattens the gradient to half its fall, and only then moves the colour. */
function fitFor(ink: CaseFit['ink'], start: Tone, character: Character): CaseFit {
  let { fall } = character;
  const tone = { ...start };
  while (leastContrast(ink, ends(tone, fall)) < character.inkContrast) {
    if (fall > character.fall / 2) fall -= 0.005;
    else tone.l += ink === 'white' ? -0.004 : 0.004;
  }
  const [top, bottom] = ends(tone, fall);
  return { tone, top, bottom, ink, adjustments: [] };
}

export function fitCase(color: string, character: Character): CaseFit {
  const brand = toneOf(color);
  const room = character.fall / 2;
  const l = room === 0 ? brand.l : Math.min(lightest - room, Math.max(darkest + room, brand.l));
  const start = { l, c: brand.c * character.chroma, h: brand.h };

  const [dark, light] = [fitFor('white', start, character), fitFor('black', start, character)];
  // A strong colour stays itself when deepened, and turns pastel when lightened.
  const darkeningCost = isGrey(brand) ? 1 : 0.5;
  const fit = (l - dark.tone.l) * darkeningCost <= light.tone.l - l ? dark : light;

  const moved = fit.tone.l - brand.l;
  if (Math.abs(moved) < 0.002) return fit;
  const reason = fit.tone.l === l ? 'to leave room for light and shade' : 'so that print on it is legible';
  const change = `${moved > 0 ? 'Lightened' : 'Darkened'} the case from ${color} to ${hexOf(fit.tone)}`;
  return { ...fit, adjustments: [`${change}, ${reason}.`] };
}
