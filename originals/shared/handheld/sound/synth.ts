/** One tone or burst of noise. */
export interface Voice {
  wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  /** In hertz. For noise, it is the frequency of the filter. */
  pitch: number;
  /** The pitch at the end. */
  glideTo?: number;
  /** Seconds after the cue starts. */
  at?: number;
  seconds: number;
  /** From 0 to 1. Voices that sound together should add up to about 1 at most. */
  gain?: number;
  /** Seconds to full gain. Never less than a few milliseconds, which would click. */
  attack?: number;
  /** The share of its length that it holds at full gain before dying away. */
  sustain?: number;
  /** For noise. */
  filter?: 'lowpass' | 'bandpass' | 'highpass';
}

export type Cue = readonly Voice[];

/** Leaves room for several cues and music at once. */
export const masterGain = 0.25;

const shortestRamp = 0.004;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** The pitch of a MIDI note number: 69 is the A at 440 Hz. */
export function pitchOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** One voice playing MIDI notes in turn, `gap` seconds apart, from its own `at`. */
export function arpeggio(notes: readonly number[], gap: number, voice: Omit<Voice, 'pitch'>): Voice[] {
  return notes.map((note, index) => ({ ...voice, pitch: pitchOf(note), at: (voice.at ?? 0) + index * gap }));
}

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
    noises.set(context, noise);
  }
  return noise;
}

function createSource(
  context: BaseAudioContext,
  voice: Voice,
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (voice.wave !== 'noise') {
    const oscillator = context.createOscillator();
    oscillator.type = voice.wave;
    return [oscillator, oscillator];
  }
  const [source, filter] = [context.createBufferSource(), context.createBiquadFilter()];
  source.buffer = noiseFor(context);
  source.loop = true;
  filter.type = voice.filter ?? 'bandpass';
  source.connect(filter);
  return [source, filter];
}

export interface Sounding {
  source: AudioScheduledSourceNode;
  disconnect(): void;
}

export function scheduleVoice(output: AudioNode, voice: Voice, cueStart: number): Sounding {
  const { context } = output;
  const { pitch, glideTo, at = 0, seconds, gain = 0.5, attack = 0, sustain = 0 } = voice;
  const start = cueStart + at;
  const peak = start + Math.max(attack, shortestRamp);
  const end = Math.max(start + seconds, peak + shortestRamp);

  const [source, tuned] = createSource(context, voice);
  tuned.frequency.setValueAtTime(pitch, start);
  if (glideTo) tuned.frequency.exponentialRampToValueAtTime(glideTo, end);

  const envelope = context.createGain();
  envelope.gain.value = 0;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, peak);
  envelope.gain.setValueAtTime(gain, peak + (end - peak) * Math.min(sustain, 0.9));
  envelope.gain.exponentialRampToValueAtTime(gain * 0.02 || 1e-6, end);
  envelope.gain.linearRampToValueAtTime(0, end + shortestRamp);

  tuned.connect(envelope).connect(output);
  source.start(start);
  source.stop(end + 2 * shortestRamp);
  return { source, disconnect: () => [source, tuned, envelope].forEach((node) => node.disconnect()) };
}
