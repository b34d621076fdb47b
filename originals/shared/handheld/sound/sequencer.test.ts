import { expect, it } from 'vitest';
import { Sequencer } from './sequencer.ts';
import type { Cue } from './synth.ts';

const tune = { beats: 2, notes: [0.5, 1].map((beat) => ({ beat, cue: [] })) };

it('puts each note on the audio clock once, however unevenly frames come', () => {
  const heard: number[] = [];
  const speaker = { clock: 10, play: (_: Cue, delay = 0) => void heard.push(speaker.clock + delay) };
  const sequencer = new Sequencer(speaker, tune);
  sequencer.advance(0, 120);
  for (let frame = 0; speaker.clock < 12; frame++) {
    speaker.clock += [0.004, 0.016, 0.09][frame % 3]!;
    sequencer.advance(0.016, 120);
  }
  expect(heard.slice(0, 4).map((time) => time.toFixed(4))).toEqual([
    '10.2500',
    '10.5000',
    '11.2500',
    '11.5000',
  ]);
});

it('keeps the beat on frame time when there is no sound, and does not catch up after a pause', () => {
  const speaker = { clock: undefined as number | undefined, play: () => {} };
  const sequencer = new Sequencer(speaker, tune);
  for (let frame = 0; frame < 20; frame++) sequencer.advance(0.05, 120);
  expect(sequencer.beat).toBeCloseTo(2);
  for (const clock of [5, 65]) {
    speaker.clock = clock;
    sequencer.advance(0, 120);
  }
  expect(sequencer.beat).toBeCloseTo(2);
});
