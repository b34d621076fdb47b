import { arpeggio, pitchOf, type Cue } from '../shared/game.ts';

export const sounds = {
  slide: [{ wave: 'triangle', pitch: pitchOf(67), seconds: 0.03, gain: 0.2 }],
  turn: [
    { wave: 'triangle', pitch: pitchOf(72), glideTo: pitchOf(84), seconds: 0.07, gain: 0.45, sustain: 0.4 },
  ],
  land: [
    { wave: 'triangle', pitch: pitchOf(55), glideTo: pitchOf(43), seconds: 0.11, gain: 0.6 },
    { wave: 'noise', filter: 'lowpass', pitch: 1100, seconds: 0.04, gain: 0.25 },
  ],
  pop: arpeggio([72, 76, 79, 84], 0.055, { wave: 'sine', seconds: 0.08, gain: 0.55 }).map((bubble) => ({
    ...bubble,
    glideTo: bubble.pitch * 2,
  })),
  cascade: arpeggio([84, 88, 91, 96, 100], 0.05, { wave: 'triangle', at: 0.1, seconds: 0.2, gain: 0.25 }),
  rinse: [{ wave: 'noise', filter: 'bandpass', pitch: 2400, glideTo: 500, seconds: 0.5, gain: 0.5 }],
  hint: arpeggio([88, 95], 0.09, { wave: 'sine', seconds: 0.35, gain: 0.35 }),
  win: [
    ...arpeggio([72, 76, 79, 84, 79], 0.11, {
      wave: 'square',
      at: 0.1,
      seconds: 0.13,
      gain: 0.2,
      sustain: 0.5,
    }),
    ...arpeggio([60, 76, 84, 88], 0.02, {
      wave: 'triangle',
      at: 0.68,
      seconds: 0.9,
      gain: 0.22,
      sustain: 0.35,
    }),
  ],
  // It ends on a step up: a full jar is a reason to go again.
  full: arpeggio([76, 72, 67, 69], 0.19, { wave: 'triangle', seconds: 0.26, gain: 0.5, sustain: 0.4 }),
} satisfies Record<string, Cue>;

/** Each step of a cascade sounds a tone higher than the last. */
export function cascadeCue(chain: number): Cue {
  const rise = 2 ** (Math.min(chain - 2, 4) / 6);
  return sounds.cascade.map((voice) => ({ ...voice, pitch: voice.pitch * rise }));
}
