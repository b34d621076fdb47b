import { arpeggio, pitchOf, type Cue } from '../shared/game.ts';

export const sounds = {
  start: [{ wave: 'square', pitch: pitchOf(76), seconds: 0.11, gain: 0.35, sustain: 0.6 }],
  eat: [
    { wave: 'square', pitch: pitchOf(88), seconds: 0.04, gain: 0.3, sustain: 0.5 },
    { wave: 'square', pitch: pitchOf(95), at: 0.04, seconds: 0.07, gain: 0.3 },
  ],
  crash: [
    { wave: 'square', pitch: pitchOf(45), glideTo: pitchOf(33), seconds: 0.5, gain: 0.4, sustain: 0.4 },
    { wave: 'noise', filter: 'lowpass', pitch: 900, glideTo: 120, seconds: 0.2, gain: 0.5 },
  ],
  win: arpeggio([72, 76, 79, 84], 0.1, { wave: 'square', seconds: 0.22, gain: 0.3 }),
} satisfies Record<string, Cue>;
