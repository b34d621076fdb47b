import { onTestFinished } from 'vitest';
import { nextRandom } from '../../originals/shared/engine/random.ts';
import { masterGain, scheduleVoice, type Cue } from '../../originals/shared/handheld/sound/synth.ts';

/** The samples of some cues, each begun at its own second. Noise is seeded, so they are the same every time. */
export async function renderCues(
  cues: [start: number, cue: Cue][],
  seconds: number,
  sampleRate: number,
): Promise<Float32Array> {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  const output = new GainNode(context, { gain: masterGain });
  output.connect(context.destination);
  // Not a spy, which would record a call for every sample.
  const [random, source] = [Math.random, { random: 1 }];
  Math.random = () => nextRandom(source);
  try {
    for (const [start, cue] of cues) for (const voice of cue) scheduleVoice(output, voice, start);
  } finally {
    Math.random = random;
  }
  return (await context.startRendering()).getChannelData(0);
}

export const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Puts the page back to before its first gesture. */
export function forgetAudio(): void {
  const key = Symbol.for('detent.audio');
  const before: unknown = Reflect.get(globalThis, key);
  Reflect.deleteProperty(globalThis, key);
  onTestFinished(async () => {
    await (Reflect.get(globalThis, key) as { context?: AudioContext } | undefined)?.context?.close();
    Reflect.set(globalThis, key, before);
  });
}
