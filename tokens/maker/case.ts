/** Fits the case to the brand's colour, moving it no further than its print needs. */

import { formatHex, interpolate } from 'culori';
import type { Character } from './materials.ts';
import { hexOf, isGrey, leastContrast, toneOf, type Tone } from './tone.ts';

export interface CaseFit {
  /** The middle of the gradient. */
  tone: Tone;
  top: string;
  bottom: string;
  /** The colour that print on it tends toward. */
  ink: 'white' | 'black';
  /** The share of the material's texture that it takes. A mid-tone shows grain most and can spare least. */
  grain: number;
  adjustments: string[];
}

/** Past these, a lit edge or a shadow has no room to show. */
const darkest = 0.17;
const lightest = 0.985;
/** Any more, and it is another colour. */
const maxDarkening = 0.125;

/** A yellow that is only darkened turns olive, and an orange only lightened turns peach. Real ones change hue. */
function inLight(tone: Tone, change: number): string {
  const warmth = Math.max(0, 1 - Math.abs(tone.h - 80) / 48);
  return hexOf({ ...tone, l: tone.l + change, h: tone.h + warmth * change * 130 });
}

function ends(tone: Tone, fall: number): [string, string] {
  return [inLight(tone, fall / 2), inLight(tone, -fall / 2)];
}

/** Flattens the gradient to half its fall, and only then moves the colour. */
function fitFor(ink: CaseFit['ink'], start: Tone, character: Character): CaseFit {
  let { fall } = character;
  const tone = { ...start };
  // A lemon yellow has no lighter shade that is still lemon.
  const topChroma = (): number => toneOf(inLight(tone, fall / 2)).c;
  while (!isGrey(tone) && fall > 0.03 && topChroma() < tone.c * 0.7) fall -= 0.005;

  const glare = ink === 'white' ? character.glare : 0;
  const asSeen = (hex: string): string => formatHex(interpolate([hex, 'white'])(glare));
  const margin = (): number => leastContrast(ink, ends(tone, fall).map(asSeen)) - character.inkContrast[ink];
  while (margin() < 0) {
    if (fall > character.fall / 2) fall -= 0.005;
    else tone.l += ink === 'white' ? -0.004 : 0.004;
  }
  const [top, bottom] = ends(tone, fall);
  return { tone, top, bottom, ink, grain: Math.min(1, 0.55 + margin() * 0.25), adjustments: [] };
}

export function fitCase(color: string, character: Character): CaseFit {
  const brand = toneOf(color);
  const room = character.fall / 2;
  const l = room === 0 ? brand.l : Math.min(lightest - room, Math.max(darkest + room, brand.l));
  const start = { l, c: brand.c * character.chroma, h: brand.h };

  const [dark, light] = [fitFor('white', start, character), fitFor('black', start, character)];
  // A strong colour stays itself when deepened, and turns pastel when lightened.
  const darkeningCost = brand.c > 0.2 ? 0.22 : isGrey(brand) ? 1 : 0.45;
  const darkening = l - dark.tone.l;
  const fit = darkening <= maxDarkening && darkening * darkeningCost <= light.tone.l - l ? dark : light;

  const moved = fit.tone.l - brand.l;
  if (Math.abs(moved) < 0.002) return fit;
  const reason = fit.tone.l === l ? 'to leave room for light and shade' : 'so that print on it is legible';
  const change = `${moved > 0 ? 'Lightened' : 'Darkened'} the case from ${color} to ${hexOf(fit.tone)}`;
  return { ...fit, adjustments: [`${change}, ${reason}.`] };
}
