interface Sound {
  context: AudioContext;
  filter: BiquadFilterNode;
  drive: GainNode;
  delay: DelayNode;
  repeats: GainNode;
  pan: StereoPannerNode;
  sides: { level: GainNode; analyser: AnalyserNode }[];
  output: GainNode;
}

function createSound(): Sound {
  const context = new AudioContext();
  const filter = new BiquadFilterNode(context);
  const drive = new GainNode(context);
  const curve = Float32Array.from({ length: 257 }, (_, index) => 0.5 * Math.tanh((index - 128) / 48));
  const clipper = new WaveShaperNode(context, { curve });
  const delay = new DelayNode(context);
  const repeats = new GainNode(context);
  const pan = new StereoPannerNode(context);
  const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
  const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const output = new GainNode(context, { channelCountMode: 'explicit' });
  filter.connect(drive).connect(clipper).connect(pan).connect(splitter);
  clipper.connect(delay).connect(repeats).connect(delay);
  repeats.connect(pan);
  const sides = [0, 1].map((side) => {
    const [level, analyser] = [new GainNode(context), new AnalyserNode(context)];
    splitter.connect(level, side).connect(analyser).connect(merger, 0, side);
    return { level, analyser };
  });
  merger.connect(output).connect(context.destination);
  return { context, filter, drive, delay, repeats, pan, sides, output };
}

export function playSynthesiser(root: HTMLElement): () => void {
  const [cutoff, resonance, drive, pan] = root.querySelectorAll('dt-knob');
  const [wave, filter, polyphony] = root.querySelectorAll('dt-selector');
  const faders = root.querySelectorAll('dt-fader');
  const meters = root.querySelectorAll('dt-meter');
  const bars = root.querySelectorAll('dt-bar');
  const power = root.querySelector('dt-switch')!;
  const echo = root.querySelector('dt-pad')!;
  const voices = new Map<number, { tone: OscillatorNode; envelope: GainNode }>();
  const samples = new Float32Array(2048);
  const gainOf = (decibels: number): number => 10 ** (decibels / 20);
  const decibelsOf = (gain: number): number => 20 * Math.log10(Math.max(gain, 1e-5));
  // Browsers allow sound only after a gesture, so it is made at the first note.
  let sound: Sound | undefined;
  let lastHeard = 0;
  let frame = 0;

  function applyControls(): void {
    root.querySelector('dt-lamp')!.color = power.checked ? 'green' : 'off';
    if (!sound) return;
    const now = sound.context.currentTime;
    const glide = (parameter: AudioParam, to: number): unknown => parameter.setTargetAtTime(to, now, 0.02);
    const filters: BiquadFilterType[] = ['allpass', 'lowpass', 'bandpass', 'highpass'];
    sound.filter.type = filters[filter!.selectedIndex]!;
    sound.output.channelCount = root.querySelector('select')!.value === 'Mono' ? 1 : 2;
    glide(sound.filter.frequency, cutoff!.value);
    glide(sound.filter.Q, 0.5 + resonance!.value * 1.5);
    glide(sound.drive.gain, gainOf(drive!.value));
    glide(sound.pan.pan, pan!.value / 50);
    glide(sound.delay.delayTime, echo.x / 1000);
    glide(sound.repeats.gain, echo.y / 100);
    sound.sides.forEach(({ level }, side) => {
      const { value, min } = faders[side]!;
      glide(level.gain, power.checked && value > min ? gainOf(value) : 0);
    });
    for (const { tone } of voices.values()) tone.type = wave!.value as OscillatorType;
  }

  function showChange({ target }: Event): void {
    const { name, value, unit = '' } = target as HTMLInputElement & { unit?: string };
    const reading =
      target === power ? (power.checked ? 'on' : 'off') : target === echo ? `${echo.x}ms` : value + unit;
    const line = name === 'patch' ? value : name.padEnd(15 - reading.length) + reading;
    root.querySelector('dt-digits')!.value = line.toUpperCase().replace(/[^\dA-Z .+-]/g, ' ');
  }

  function showSound(now: number): void {
    sound!.sides.forEach(({ analyser }, side) => {
      analyser.getFloatTimeDomainData(samples);
      const peak = Math.max(...samples.map(Math.abs));
      // 0 VU is 16 dB below full scale.
      meters[side]!.value = decibelsOf(Math.hypot(...samples) / Math.sqrt(samples.length)) + 16;
      bars[side]!.value = decibelsOf(peak);
      if (side === 0) root.querySelector('dt-scope')!.draw(samples.map((sample) => sample * 2.2));
      if (peak > 0.001) lastHeard = now;
    });
    // An echo may still be on its way.
    frame = voices.size > 0 || now - lastHeard < 1000 ? requestAnimationFrame(showSound) : 0;
  }

  function stopNote(note: number): void {
    const voice = voices.get(note);
    if (!voice || !sound) return;
    voices.delete(note);
    voice.envelope.gain.setTargetAtTime(0, sound.context.currentTime, 0.08);
    voice.tone.stop(sound.context.currentTime + 1);
  }

  function startNote(note: number, velocity: number): void {
    sound ??= createSound();
    const { context } = sound;
    void context.resume();
    const most = [1, 2, 16][polyphony!.selectedIndex]!;
    for (const oldest of voices.keys()) if (voices.size >= most) stopNote(oldest);
    const tone = new OscillatorNode(context, { frequency: 440 * 2 ** ((note - 69) / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(velocity / 700, context.currentTime, 0.008);
    tone.connect(envelope).connect(sound.filter);
    tone.start();
    voices.set(note, { tone, envelope });
    applyControls();
    frame ||= requestAnimationFrame(showSound);
  }

  const listening = new AbortController();
  const { signal } = listening;
  root.addEventListener('dt-note-on', ({ detail }) => startNote(detail.note, detail.velocity), { signal });
  root.addEventListener('dt-note-off', ({ detail }) => stopNote(detail.note), { signal });
  root.addEventListener('input', applyControls, { signal });
  root.addEventListener('input', showChange, { signal });

  return () => {
    listening.abort();
    cancelAnimationFrame(frame);
    void sound?.context.close();
  };
}
