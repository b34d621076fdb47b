/** Every colour of a finish but the case, each chosen to suit the case and then moved until it is legible. */
import type { CaseFit } from './case.ts';
import type { Material } from './materials.ts';
import { hexOf, isGrey, leastContrast, shade, standOut, toneOf, type Tone } from './tone.ts';

/** Hex by token name. */
export type Colors = Record<string, string>;

/** Above the gate's 4.5 and 3, because sheen and shadow fall on all of them, and most on a thin line. */
const text = 6;
const capContrast = 3.8;
const outline = 4.6;

const ivory: Tone = { l: 0.93, c: 0.036, h: 87 };
const amber: Tone = { l: 0.81, c: 0.16, h: 74 };

/** Primary keys for a dark case and a light one, up to each hue of case: pairings that hardware has long used. */
const accents = [
  { upTo: 40, onDark: '#f6e3bd', onLight: '#23304a' },
  { upTo: 72, onDark: '#e6b656', onLight: '#f7f4ee' },
  { upTo: 115, onDark: '#f0c94a', onLight: '#b8281c' },
  { upTo: 170, onDark: '#ffd04d', onLight: '#b5363f' },
  { upTo: 228, onDark: '#ffb066', onLight: '#bb3a1c' },
  { upTo: 282, onDark: '#ffd23f', onLight: '#bb3a1c' },
  { upTo: 325, onDark: '#c9f26b', onLight: '#ffdf5e' },
  { upTo: 360, onDark: '#ffe08a', onLight: '#17564f' },
];

export function accentFor({ tone, ink }: CaseFit, material: Material): string {
  if (material === 'wood') return ink === 'white' ? '#dcae52' : '#8f2a1e';
  // On a vivid green or blue, a red key would shimmer.
  if (ink === 'black' && tone.c > 0.12 && tone.h > 125 && tone.h < 282) return '#ffe46b';
  const pairing = accents.find(({ upTo }) => tone.h <= upTo);
  if (isGrey(tone) || !pairing) return ink === 'white' ? hexOf(amber) : '#bd3c0a';
  return ink === 'white' ? pairing.onDark : pairing.onLight;
}

/** Black or white always reaches 4.58:1, so no cap has to change to carry its legend. */
export function legendOn(cap: string, tone: Tone): string {
  return leastContrast('white', [cap]) > leastContrast('black', [cap])
    ? standOut(shade(tone, 0.97, 0.015), 'white', [cap], 7)
    : standOut(shade(tone, 0.28, 0.06), 'black', [cap], 7);
}

function wellOf({ tone, bottom, ink }: CaseFit, material: Material): string {
  const floor = toneOf(bottom);
  // With no shadow to sink it, a printed well is a tint or a shade of the card.
  if (material === 'paper') {
    const near = shade(floor, floor.l - 0.055);
    return ink === 'white' ? standOut(near, 'black', [ink], 15) : standOut(near, 'white', [ink], 12);
  }
  if (ink === 'white') return hexOf(shade(floor, floor.l * 0.72, tone.c * 0.72));
  // Dark print and dark edges have to show in it, under the shadow of its wall.
  return standOut(shade(floor, floor.l - 0.075), 'white', ['black'], 5.7);
}

function keyOf({ tone, ink }: CaseFit, material: Material): Tone {
  if (material === 'paper') return shade(tone, 0.99, 0.008);
  if (material === 'wood') return ink === 'white' ? ivory : { l: 0.27, c: 0.02, h: 60 };
  if (ink === 'white') {
    const blackKeys = tone.l < 0.32 && material !== 'enamel';
    return blackKeys ? shade(tone, tone.l + 0.1, 0.04) : shade(tone, 0.95, 0.014);
  }
  const paleCase = tone.c < 0.09 && tone.l > 0.72;
  return material === 'enamel' || paleCase ? shade(tone, 0.98, 0.006) : shade(tone, 0.27, 0.012);
}

/** A dark seam where the caps stand out by themselves, and otherwise a line that does it for them. */
function edgeOf(
  { tone, top, bottom, ink }: CaseFit,
  material: Material,
  caps: string[],
  well: string,
): string {
  const grounds = [top, bottom, well];
  const seam = shade(tone, Math.min(material === 'paper' ? 0.25 : 0.36, toneOf(well).l * 0.75), 0.05);
  if (ink === 'black') return standOut(seam, 'black', grounds, outline);
  const printsOnDark = material === 'paper' && tone.l < 0.4;
  if (!printsOnDark && caps.every((cap) => leastContrast(cap, grounds) >= capContrast)) return hexOf(seam);
  return standOut(shade(tone, printsOnDark ? 0.95 : 0.55, 0.07), 'white', grounds, outline);
}

export function controlColors(fit: CaseFit, material: Material, accent: string): Colors {
  const { tone, top, bottom } = fit;
  const well = wellOf(fit, material);
  const print =
    fit.ink === 'white' ? shade(material === 'wood' ? ivory : tone, 0.95, 0.03) : shade(tone, 0.27, 0.05);
  const ink = standOut(print, fit.ink, [top, bottom], 7);
  const key = hexOf(keyOf(fit, material));

  return {
    'case-top': top,
    'case-bottom': bottom,
    ink,
    well,
    'well-ink': standOut(toneOf(ink), fit.ink, [well], text),
    edge: edgeOf(fit, material, [key, accent], well),
    focus: ink,
    key,
    'key-ink': legendOn(key, tone),
    accent,
    'accent-ink': legendOn(accent, toneOf(accent)),
  };
}

export function isBacklit({ ink }: CaseFit, material: Material): boolean {
  return ink === 'white' && material !== 'wood' && material !== 'paper';
}

/** The hue that glows behind the glass: the case's own, nudged to where a bright light of that hue exists. */
function glowOf({ tone }: CaseFit, material: Material): Tone {
  if (material === 'wood' || isGrey(tone)) return amber;
  if (tone.h > 235 && tone.h < 282) return { l: 0.83, c: 0.12, h: 228 };
  if (tone.h > 10 && tone.h < 40) return { l: 0.76, c: 0.17, h: 38 };
  const greenish = tone.h > 85 && tone.h < 205;
  return { l: greenish ? 0.89 : 0.8, c: 0.16, h: tone.h };
}

/** A reflective LCD is grey-green, which would look sickly in a pink or violet case. */
function polariserOf({ tone }: CaseFit, material: Material): Tone {
  if (material === 'wood') return { l: 0.82, c: 0.065, h: 90 };
  const clashes = !isGrey(tone) && (tone.h > 235 || tone.h < 35);
  return clashes ? shade(tone, 0.88, 0.018) : { l: 0.83, c: 0.035, h: 124 };
}

export function litDisplayColors(fit: CaseFit, material: Material): Colors {
  const { tone } = fit;
  const glow = glowOf(fit, material);
  const lit = hexOf(
    isGrey(tone) && material !== 'wood' ? { l: 0.92, c: 0.04, h: 245 } : shade(glow, 0.88, 0.1),
  );
  const polariser = polariserOf(fit, material);
  const backlit = isBacklit(fit, material);
  return {
    glass: hexOf(shade(tone, 0.14, 0.02)),
    lit,
    matrix: hexOf(glow),
    lcd: hexOf(backlit ? shade(tone, 0.19, 0.045) : polariser),
    'lcd-ink': backlit ? lit : hexOf(shade(polariser, 0.24, 0.03)),
    highlight: hexOf(shade(material === 'wood' ? ivory : tone, 0.985, 0.02)),
    shadow: hexOf(shade(tone, fit.ink === 'white' ? 0.11 : 0.18, 0.045)),
  };
}

/** Displays on paper are labels of white stock, printed in a deep ink of the card's own hue. */
export function printedDisplayColors({ tone }: CaseFit): { color: Colors; art: Colors } {
  const stock = hexOf(shade(tone, 0.99, 0.008));
  const ink = hexOf(shade(tone, isGrey(tone) ? 0.23 : 0.3, 0.09));
  return {
    color: {
      glass: stock,
      lit: ink,
      matrix: ink,
      lcd: hexOf(shade(tone, 0.94, 0.025)),
      'lcd-ink': ink,
      'lamp-off': stock,
      'lamp-green': '#1f8f4a',
      'lamp-amber': '#bd7400',
      'lamp-red': '#c4321f',
    },
    art: {
      night: stock,
      dusk: hexOf(shade(tone, 0.94, 0.022)),
      haze: hexOf(shade(tone, 0.87, 0.035)),
      black: hexOf(shade(tone, 0.23, 0.03)),
    },
  };
}
