import { pitchOf, type Cue, type Tune } from '../shared/game.ts';

/** The bass note and two notes above it, as MIDI numbers. */
const chords = {
  C: [48, 64, 67],
  Dm: [50, 65, 69],
  Em: [52, 64, 71],
  F: [53, 65, 69],
  G: [55, 62, 71],
  Am: [45, 64, 69],
} as const;

/** A bar is a chord and eight quavers of melody: `.` is a rest, and `-` holds the note before. */
const bars: [keyof typeof chords, string][] = [
  ['C', '72 . 76 79 . 76 79 .'],
  ['Am', '81 . 79 76 - . 72 74'],
  ['F', '77 . 77 81 . 77 76 72'],
  ['G', '74 - 67 . 71 74 . .'],
  ['C', '72 . 76 79 . 76 79 .'],
  ['Am', '81 . 84 81 - . 79 76'],
  ['G', '77 76 74 . 79 . 71 .'],
  ['C', '72 - . 79 72 . . .'],
  ['F', '81 - . 81 79 . 77 .'],
  ['G', '79 - . 79 77 . 74 .'],
  ['Em', '76 79 83 . 79 . 76 .'],
  ['Am', '81 - - . 76 77 79 .'],
  ['Dm', '81 . 86 . 81 79 77 .'],
  ['G', '79 . 83 . 86 84 83 .'],
  ['C', '84 . 79 76 79 . 76 74'],
  ['C', '72 - - . . 67 69 71'],
];

/** How late in the beat the second quaver falls. Half would be straight; this skips a little. */
const swing = 0.58;

function melody(note: number, held: boolean): Cue {
  return [
    { wave: 'triangle', pitch: pitchOf(note), seconds: held ? 0.5 : 0.22, gain: 0.26, sustain: 0.25 },
    { wave: 'sine', pitch: pitchOf(note + 12), seconds: 0.1, gain: 0.07 },
  ];
}

function backing([root, ...above]: readonly [number, ...number[]], quaver: number): Cue {
  if (quaver % 2 === 1)
    return above.map((note) => ({ wave: 'square', pitch: pitchOf(note), seconds: 0.07, gain: 0.035 }));
  const backbeat = quaver % 4 === 2;
  return [
    { wave: 'triangle', pitch: pitchOf(backbeat ? root + 7 : root), seconds: 0.22, gain: 0.3, sustain: 0.4 },
    backbeat
      ? { wave: 'noise', filter: 'highpass', pitch: 5000, seconds: 0.06, gain: 0.09 }
      : { wave: 'sine', pitch: 150, glideTo: 60, seconds: 0.08, gain: 0.25 },
  ];
}

export const tune: Tune = {
  beats: 4 * bars.length,
  notes: bars.flatMap(([chord, line], bar) =>
    line.split(' ').map((note, quaver, notes) => ({
      beat: 4 * bar + (quaver >> 1) + (quaver % 2) * swing,
      cue: [
        ...backing(chords[chord], quaver),
        ...(Number(note) ? melody(Number(note), notes[quaver + 1] === '-') : []),
      ],
    })),
  ),
};
