interface Channel {
  input: BiquadFilterNode;
  level: GainNode;
  pan: StereoPannerNode;
  analyser: AnalyserNode;
}

/** One bar of sixteenths for each channel. A figure is semitones above `pitch`, in base 36. */
const loop = [
  { wave: 'sine', pitch: 55, bend: 3, decay: 0.09, steps: '0...0...0...0..0' },
  { wave: 'square', pitch: 140, bend: 9, decay: 0.03, steps: '....0.......0...' },
  { wave: 'square', pitch: 6200, bend: 1.6, decay: 0.012, steps: '0.0.0.000.0.0.00' },
  { wave: 'sine', pitch: 110, bend: 1.7, decay: 0.08, steps: '......7...3..0..' },
  { wave: 'sawtooth', pitch: 55, bend: 1, decay: 0.11, steps: '0..0..c.3..3.5a.' },
  { wave: 'triangle', pitch: 220, bend: 1, decay: 0.2, steps: '..7..3....a..5..' },
  { wave: 'sine', pitch: 880, bend: 1, decay: 0.35, steps: '7.......a.....c.' },
  { wave: 'triangle', pitch: 440, bend: 1, decay: 0.1, steps: '0.3.7.a.c.a.7.5.' },
] as const;

function playStep(context: AudioContext, channels: Channel[], step: number, at: number): void {
  loop.forEach(({ wave, pitch, bend, decay, steps }, index) => {
    const frequency = pitch * 2 ** (parseInt(steps[step % 16]!, 36) / 12);
    if (!frequency) return;
    const tone = new OscillatorNode(context, { type: wave, frequency: frequency * bend });
    const envelope = new GainNode(context, { gain: 0 });
    tone.frequency.setTargetAtTime(frequency, at, 0.02);
    envelope.gain.setTargetAtTime(0.5, at, 0.002).setTargetAtTime(0, at + 0.02, decay);
    tone.connect(envelope).connect(channels[index]!.input);
    tone.start(at);
    tone.stop(at + decay * 8);
  });
}

export function runMixer(root: HTMLElement): () => void {
  const strips = [...root.querySelectorAll('.strip')];
  const [play, mainKnob] = [root.querySelector('dt-key')!, root.querySelector('dt-knob')!];
  const samples = new Float32Array(1024);
  const gainOf = ({ value, min }: { value: number; min: number }): number =>
    value > min ? 10 ** (value / 20) : 0;
  const decibelsOf = (gain: number): number => 20 * Math.log10(Math.max(gain, 1e-5));
  let stop: (() => void) | undefined;

  function start(): () => void {
    const context = new AudioContext();
    const main = new GainNode(context);
    const splitter = new ChannelSplitterNode(context);
    const createAnalyser = (): AnalyserNode => new AnalyserNode(context, { fftSize: samples.length });
    const sides = [0, 1].map((side) => splitter.connect(createAnalyser(), side) as AnalyserNode);
    main.connect(splitter);
    main.connect(new DynamicsCompressorNode(context, { threshold: -6 })).connect(context.destination);
    const channels = strips.map((): Channel => {
      const input = new BiquadFilterNode(context, { type: 'highshelf', frequency: 700 });
      const [level, pan, analyser] = [
        new GainNode(context, { gain: 0 }),
        new StereoPannerNode(context),
        createAnalyser(),
      ];
      input.connect(level).connect(analyser).connect(pan).connect(main);
      return { input, level, pan, analyser };
    });

    function applyControls(): void {
      const glide = (parameter: AudioParam, to: number): unknown =>
        parameter.setTargetAtTime(to, context.currentTime, 0.02);
      const hasSolo = strips.some((strip) => strip.querySelectorAll('dt-key')[1]!.pressed);
      glide(main.gain, gainOf(mainKnob));
      strips.forEach((strip, index) => {
        const [tone, pan] = strip.querySelectorAll('dt-knob');
        const [mute, solo] = strip.querySelectorAll('dt-key');
        const isHeard = !mute!.pressed && (solo!.pressed || !hasSolo);
        glide(channels[index]!.input.gain, tone!.value);
        glide(channels[index]!.pan.pan, pan!.value / 50);
        glide(channels[index]!.level.gain, isHeard ? gainOf(strip.querySelector('dt-fader')!) : 0);
      });
    }

    let frame = requestAnimationFrame(function showSound() {
      root.querySelectorAll('dt-bar').forEach((bar, index) => {
        channels[index]!.analyser.getFloatTimeDomainData(samples);
        // It falls by degrees, or a short drum would only flicker.
        bar.value = Math.max(bar.value - 1.2, decibelsOf(Math.max(...samples.map(Math.abs))));
      });
      root.querySelectorAll('dt-meter').forEach((meter, side) => {
        sides[side]!.getFloatTimeDomainData(samples);
        // 0 VU is 15 dB below full scale.
        meter.value = decibelsOf(Math.hypot(...samples) / Math.sqrt(samples.length)) + 15;
      });
      frame = requestAnimationFrame(showSound);
    });

    // Notes are booked ahead on the audio clock, which is steadier than a timer.
    const stepSeconds = 0.135;
    let step = 0;
    const booker = setInterval(() => {
      step = Math.max(step, Math.ceil(context.currentTime / stepSeconds));
      for (; step * stepSeconds < context.currentTime + 0.3; step++)
        playStep(context, channels, step, step * stepSeconds);
    }, 50);

    applyControls();
    root.addEventListener('input', applyControls);
    return () => {
      root.removeEventListener('input', applyControls);
      cancelAnimationFrame(frame);
      clearInterval(booker);
      void context.close();
      for (const bar of root.querySelectorAll('dt-bar')) bar.value = bar.min;
      for (const meter of root.querySelectorAll('dt-meter')) meter.value = meter.min;
    };
  }

  function onPlay(): void {
    stop?.();
    stop = play.pressed ? start() : undefined;
  }

  play.addEventListener('change', onPlay);
  return () => {
    play.removeEventListener('change', onPlay);
    stop?.();
  };
}
