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
  const keys = [...root.querySelectorAll('dt-key')];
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

  function noteOn(key: DtKey): void {
    if (voices.has(key)) return;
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

  function noteOff(key: DtKey): void {
    const voice = voices.get(key);
    if (!voice) return;
    const now = wake().context.currentTime;
    const seconds = dial('release').value;
    voice.envelope.gain.setTargetAtTime(0, now, seconds / 6);
    voice.oscillator.stop(now + seconds * 1.5);
    voices.delete(key);
    update();
  }

  function hold(key: DtKey, isDown: boolean): void {
    key.held = isDown;
    if (isDown) noteOn(key);
    else noteOff(key);
  }

  // Two rows of the computer's keyboard, by position, are laid out like a piano's.
  function onTyping({ type, code, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const key = keys[Array.from('AWSEDFTGYHUJK', (letter) => `Key${letter}`).indexOf(code)];
    if (key) hold(key, type === 'keydown' && !ctrlKey && !metaKey && !altKey);
  }

  function letGo(): void {
    for (const key of keys) if (key.held) hold(key, false);
  }

  const listening = new AbortController();
  const { signal } = listening;
  root.addEventListener('dt-press', ({ target }) => noteOn(target as DtKey), { signal });
  root.addEventListener('dt-release', ({ target }) => noteOff(target as DtKey), { signal });
  root.addEventListener('keydown', onTyping, { signal });
  root.addEventListener('keyup', onTyping, { signal });
  root.addEventListener('focusout', letGo, { signal });
  root.addEventListener('input', update, { signal });
  update();

  return () => {
    listening.abort();
    void audio?.context.close();
  };
}
