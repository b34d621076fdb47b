import type { DtKey, DtKnob } from '../../kit/index.ts';

export function playSynthesiser(root: HTMLElement): () => void {
  const waves: OscillatorType[] = ['sine', 'triangle', 'sawtooth', 'square'];
  const shapes = [
    (turn: number) => Math.sin(turn * 2 * Math.PI),
    (turn: number) => 1 - 4 * Math.abs(((turn + 0.25) % 1) - 0.5),
    (turn: number) => 2 * turn - 1,
    (turn: number) => (turn < 0.5 ? 1 : -1),
  ];
  const dial = (name: string): DtKnob => root.querySelector(`[name=${name}]`)!;
  const scope = root.querySelector('dt-matrix')!;
  const voices = new Map<DtKey, { oscillator: OscillatorNode; envelope: GainNode }>();
  let audio: { context: AudioContext; filter: BiquadFilterNode; level: GainNode } | undefined;

  function drawWave(): void {
    const { columns, rows } = scope;
    const shape = shapes[dial('wave').value]!;
    const rowAt = (column: number): number => Math.round(((1 - shape((column / 16) % 1)) * (rows - 1)) / 2);
    const levels = Array.from({ length: columns * rows }, (_, dot) => {
      const [column, row] = [dot % columns, Math.floor(dot / columns)];
      const [here, next] = [rowAt(column), rowAt(column + 1)];
      const isOnLine = row === here || (row - here) * (row - next) < 0;
      return isOnLine ? (voices.size > 0 ? 1 : 0.7) : 0;
    });
    scope.draw(levels);
  }

  function update(): void {
    const wave = waves[dial('wave').value]!;
    dial('wave').valuetext = wave;
    root.querySelector('dt-lamp')!.color = voices.size > 0 ? 'green' : 'off';
    drawWave();
    if (!audio) return;
    const now = audio.context.currentTime;
    audio.filter.frequency.setTargetAtTime(120 * 2 ** (dial('cutoff').value / 15), now, 0.01);
    audio.filter.Q.setTargetAtTime(dial('peak').value, now, 0.01);
    audio.level.gain.setTargetAtTime(dial('level').value / 80, now, 0.01);
    for (const { oscillator } of voices.values()) oscillator.type = wave;
  }

  // Browsers allow sound only after a gesture, so this waits for the first note.
  function wake(): NonNullable<typeof audio> {
    if (!audio) {
      const context = new AudioContext();
      audio = { context, filter: new BiquadFilterNode(context), level: new GainNode(context, { gain: 0 }) };
      audio.filter
        .connect(audio.level)
        .connect(new DynamicsCompressorNode(context))
        .connect(context.destination);
    }
    void audio.context.resume();
    return audio;
  }

  function noteOn({ target }: Event): void {
    const key = target as DtKey;
    const { context, filter } = wake();
    const oscillator = new OscillatorNode(context, { frequency: 261.63 * 2 ** (Number(key.value) / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(1, context.currentTime, 0.005);
    oscillator.connect(envelope).connect(filter);
    oscillator.start();
    voices.set(key, { oscillator, envelope });
    root.querySelector('dt-digits')!.value = Math.round(oscillator.frequency.value);
    update();
  }

  function noteOff({ target }: Event): void {
    const voice = voices.get(target as DtKey);
    if (!voice) return;
    const now = wake().context.currentTime;
    const seconds = dial('release').value;
    voice.envelope.gain.setTargetAtTime(0, now, seconds / 6);
    voice.oscillator.stop(now + seconds * 1.5);
    voices.delete(target as DtKey);
    update();
  }

  const listening = new AbortController();
  const { signal } = listening;
  root.addEventListener('dt-press', noteOn, { signal });
  root.addEventListener('dt-release', noteOff, { signal });
  root.addEventListener('input', update, { signal });
  update();

  return () => {
    listening.abort();
    void audio?.context.close();
  };
}
