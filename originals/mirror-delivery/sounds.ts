import { arpeggio, pitchOf, type Cue, type Tune, type Voice } from '../shared/game.ts';

function slide(wave: Voice['wave'], from: number, to: number, seconds: number, gain: number, at = 0): Voice {
  return { wave, pitch: pitchOf(from), glideTo: pitchOf(to), seconds, gain, at, sustain: 0.4 };
}

function hiss(filter: Voice['filter'], pitch: number, glideTo: number, seconds: number, gain: number): Voice {
  return { wave: 'noise', filter, pitch, glideTo, seconds, gain };
}

function caw(at: number): Voice[] {
  return [slide('sawtooth', 69, 62, 0.16, 0.25, at), slide('square', 70, 61, 0.16, 0.12, at)];
}

/** Most are named after the event that plays them. */
export const sounds = {
  jump: [slide('square', 62, 76, 0.11, 0.18)],
  land: [hiss('lowpass', 500, 140, 0.07, 0.5)],
  'pick-up': arpeggio([60, 67], 0.05, { wave: 'triangle', seconds: 0.08, gain: 0.5 }),
  'put-down': [slide('triangle', 55, 45, 0.09, 0.6)],
  buy: arpeggio([83, 88, 88], 0.06, { wave: 'square', seconds: 0.09, gain: 0.18 }),
  candy: [hiss('bandpass', 2400, 1500, 0.06, 0.5), slide('triangle', 67, 91, 0.3, 0.4, 0.05)],
  deliver: arpeggio([88, 84], 0.22, { wave: 'sine', seconds: 0.7, gain: 0.5 }),
  break: [
    hiss('highpass', 5000, 2600, 0.4, 0.4),
    ...arpeggio([103, 98, 106, 95, 101], 0.055, { wave: 'sine', seconds: 0.2, gain: 0.16 }),
  ],
  peck: arpeggio([81, 79], 0.05, { wave: 'triangle', seconds: 0.03, gain: 0.5 }),
  shoot: [slide('sine', 96, 76, 0.28, 0.3)],
  splat: [hiss('bandpass', 1100, 300, 0.11, 0.8)],
  stun: [
    slide('sawtooth', 79, 60, 0.18, 0.28),
    ...arpeggio([91, 95, 91, 95], 0.09, { wave: 'sine', seconds: 0.08, gain: 0.2 }).slice(1),
  ],
  shotgun: [hiss('lowpass', 3200, 110, 0.45, 0.75), slide('sine', 45, 28, 0.2, 0.3)],
  cat: [slide('sawtooth', 74, 83, 0.16, 0.16), slide('sawtooth', 83, 71, 0.42, 0.16, 0.15)],
  knock: [hiss('bandpass', 3400, 1800, 0.18, 0.5), slide('square', 64, 50, 0.14, 0.16, 0.03)],
  leap: [hiss('bandpass', 700, 2600, 0.16, 0.35)],
  'luke-wins': arpeggio([67, 72, 76, 79, 76, 79, 84], 0.11, { wave: 'square', seconds: 0.24, gain: 0.22 }),
  'crow-wins': [...caw(0), ...caw(0.22), ...caw(0.44), slide('triangle', 50, 38, 0.6, 0.5, 0.66)],
  select: arpeggio([79], 0, { wave: 'triangle', seconds: 0.05, gain: 0.4 }),
} satisfies Record<string, Cue>;

/** A tiptoeing polka in D minor: one MIDI note to each half beat, with 0 for a rest. */
const melody = [
  [74, 0, 77, 0, 81, 80, 81, 0],
  [82, 0, 79, 0, 81, 0, 77, 0],
  [76, 0, 79, 0, 85, 0, 82, 81],
  [77, 79, 81, 0, 74, 0, 0, 0],
  [77, 0, 81, 0, 84, 83, 84, 0],
  [86, 0, 82, 0, 79, 81, 82, 0],
  [81, 80, 81, 0, 76, 0, 73, 76],
  [74, 0, 69, 0, 74, 0, 0, 0],
].flat();

/** The root of each bar's chord. */
const roots = [50, 43, 45, 50, 53, 43, 45, 50];

export const tune: Tune = {
  beats: 32,
  notes: melody.flatMap((note, half) => {
    const root = roots[half >> 3] ?? 0;
    const bass =
      half % 2 === 0
        ? arpeggio([half % 4 === 0 ? root : root - 5], 0, { wave: 'triangle', seconds: 0.2, gain: 0.34 })
        : arpeggio([root + 19], 0, { wave: 'triangle', seconds: 0.06, gain: 0.12 });
    return {
      beat: half / 2,
      cue: [...bass, ...(note ? arpeggio([note], 0, { wave: 'square', seconds: 0.16, gain: 0.08 }) : [])],
    };
  }),
};
