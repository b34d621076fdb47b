import { arpeggio, pitchOf, type Cue, type Voice } from '../shared/game.ts';
import { includes } from './engine/grid.ts';
import type { TampEvent, TampState } from './engine/types.ts';

export const sounds = {
  footstep: [
    { wave: 'noise', pitch: 1500, glideTo: 700, seconds: 0.045, gain: 0.3 },
    { wave: 'noise', pitch: 3200, at: 0.025, seconds: 0.03, gain: 0.12 },
  ],
  charge: [
    { wave: 'triangle', pitch: 190, glideTo: 70, seconds: 0.1, gain: 0.7 },
    {
      wave: 'noise',
      pitch: 5200,
      glideTo: 7000,
      at: 0.07,
      seconds: 0.45,
      gain: 0.16,
      attack: 0.04,
      sustain: 0.4,
    },
  ],
  blast: [
    { wave: 'sine', pitch: 120, glideTo: 34, seconds: 0.4, gain: 0.7 },
    { wave: 'noise', filter: 'lowpass', pitch: 1500, glideTo: 110, seconds: 0.75, gain: 0.7, sustain: 0.15 },
  ],
  chainedBlast: [
    { wave: 'triangle', pitch: 210, glideTo: 48, seconds: 0.25, gain: 0.55 },
    { wave: 'noise', filter: 'lowpass', pitch: 4600, glideTo: 260, seconds: 0.5, gain: 0.5, sustain: 0.1 },
  ],
  bricks: [900, 1400, 620, 1100, 480].map((pitch, index) => ({
    wave: 'noise',
    pitch,
    at: 0.16 + index * 0.055 + (index % 2) * 0.015,
    seconds: 0.05,
    gain: 0.6 - index * 0.07,
  })),
  find: [
    { wave: 'square', pitch: pitchOf(81), glideTo: pitchOf(88), seconds: 0.07, gain: 0.22, sustain: 0.6 },
    {
      wave: 'square',
      pitch: pitchOf(88),
      glideTo: pitchOf(96),
      at: 0.08,
      seconds: 0.12,
      gain: 0.22,
      sustain: 0.3,
    },
  ],
  squeal: [
    { wave: 'sawtooth', pitch: 1500, glideTo: 2600, at: 0.06, seconds: 0.08, gain: 0.18, sustain: 0.8 },
    { wave: 'sawtooth', pitch: 2500, glideTo: 900, at: 0.14, seconds: 0.2, gain: 0.18, sustain: 0.3 },
  ],
  hiss: [
    {
      wave: 'noise',
      pitch: 7500,
      glideTo: 2400,
      at: 0.06,
      seconds: 0.7,
      gain: 0.4,
      attack: 0.08,
      sustain: 0.3,
    },
  ],
  hatch: [
    ...[233, 349, 587].map((pitch): Voice => ({
      wave: 'square',
      pitch,
      at: 0.35,
      seconds: 0.12,
      gain: 0.14,
    })),
    { wave: 'noise', pitch: 2200, at: 0.35, seconds: 0.05, gain: 0.35 },
    ...arpeggio([84, 91], 0.16, { wave: 'sine', at: 0.55, seconds: 0.8, gain: 0.3 }),
  ],
  tick: [{ wave: 'square', pitch: pitchOf(93), seconds: 0.03, gain: 0.22 }],
  level: arpeggio([57, 64, 69], 0.09, { wave: 'triangle', seconds: 0.2, gain: 0.3 }),
  cleared: arpeggio([69, 73, 76, 81, 88], 0.1, { wave: 'triangle', seconds: 0.35, gain: 0.3 }),
  lost: arpeggio([64, 60, 57, 51], 0.15, { wave: 'square', at: 0.1, seconds: 0.24, gain: 0.3 }),
  cart: [
    {
      wave: 'noise',
      filter: 'lowpass',
      pitch: 420,
      glideTo: 260,
      seconds: 0.7,
      gain: 0.5,
      attack: 0.05,
      sustain: 0.7,
    },
    ...[0.1, 0.18, 0.34, 0.42, 0.58].map((at): Voice => ({
      wave: 'square',
      pitch: 310,
      at,
      seconds: 0.025,
      gain: 0.14,
    })),
  ],
  buffer: [
    { wave: 'triangle', pitch: 130, glideTo: 80, seconds: 0.12, gain: 0.5 },
    ...[415, 622].map((pitch): Voice => ({ wave: 'square', pitch, seconds: 0.18, gain: 0.1 })),
  ],
  splash: [{ wave: 'noise', pitch: 900, glideTo: 2600, seconds: 0.11, gain: 0.3, attack: 0.02 }],
  drown: [
    { wave: 'sine', pitch: 180, glideTo: 620, seconds: 0.12, gain: 0.5 },
    { wave: 'noise', pitch: 6000, glideTo: 1800, at: 0.08, seconds: 0.25, gain: 0.16 },
  ],
  flare: [
    { wave: 'noise', filter: 'lowpass', pitch: 500, glideTo: 2400, seconds: 0.22, gain: 0.3, attack: 0.04 },
  ],
  brazier: [
    { wave: 'noise', pitch: 300, glideTo: 1200, at: 0.2, seconds: 0.5, gain: 0.3, attack: 0.15 },
    { wave: 'sine', pitch: pitchOf(76), at: 0.35, seconds: 0.6, gain: 0.2 },
  ],
  ending: arpeggio([57, 61, 64, 69, 64, 69, 73, 76, 81], 0.16, {
    wave: 'triangle',
    seconds: 0.5,
    gain: 0.26,
  }),
} satisfies Record<string, Cue>;

export function soundFor(event: TampEvent, { seam }: TampState): keyof typeof sounds | undefined {
  switch (event.type) {
    case 'footstep':
      return includes(seam?.water, event) ? 'splash' : 'footstep';
    case 'blast':
      return event.chained ? 'chainedBlast' : 'blast';
    case 'brick':
      return 'bricks';
    case 'kill':
      return event.kind === 'firedamp' ? 'hiss' : 'squeal';
    case 'life':
      return 'level';
    case 'seam':
    case 'over':
      return undefined;
    default:
      return event.type;
  }
}
