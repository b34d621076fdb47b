export function runTimer(root: HTMLElement): () => void {
  const knob = root.querySelector('dt-knob')!;
  const [resetKey, startKey] = root.querySelectorAll('dt-key');
  let remaining = 0;
  // A time on the clock, because a background tab slows its timers down.
  let deadline: number | undefined;
  let ticker: number | undefined;
  let audio: AudioContext | undefined;

  function show(status: string, color: 'off' | 'green' | 'amber' | 'red'): void {
    const seconds = Math.ceil(remaining / 1000);
    const pair = (figure: number): string => String(figure).padStart(2, '0');
    root.querySelector('dt-digits')!.value = `${pair(Math.floor(seconds / 60))}:${pair(seconds % 60)}`;
    root.querySelector('dt-bar')!.value = remaining / (knob.value * 600);
    Object.assign(root.querySelector('dt-lamp')!, { color, blink: color === 'red' });
    startKey!.textContent = deadline ? 'Pause' : 'Start';
    const output = root.querySelector('output')!;
    if (output.textContent !== status) output.textContent = status;
  }

  function halt(): void {
    clearInterval(ticker);
    deadline = undefined;
  }

  function reset(): void {
    halt();
    remaining = knob.value * 60_000;
    knob.valuetext = `${knob.value} min`;
    show('Ready', 'off');
  }

  function ring(context: AudioContext): void {
    for (const delay of [0, 0.2, 0.4, 1, 1.2, 1.4, 2, 2.2, 2.4]) {
      const at = context.currentTime + delay;
      const tone = new OscillatorNode(context, { frequency: 1760 });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setTargetAtTime(0.2, at, 0.003).setTargetAtTime(0, at + 0.1, 0.01);
      tone.connect(envelope).connect(context.destination);
      tone.start(at);
      tone.stop(at + 0.18);
    }
  }

  function tick(): void {
    remaining = Math.max(0, deadline! - Date.now());
    if (remaining > 0) return show('Running', 'green');
    halt();
    show('Done', 'red');
    ring(audio!);
  }

  function startOrPause(): void {
    if (deadline) {
      halt();
      return show('Paused', 'amber');
    }
    if (remaining === 0) reset();
    // Browsers allow sound only after a gesture, so it is made ready now.
    audio ??= new AudioContext();
    deadline = Date.now() + remaining;
    ticker = window.setInterval(tick, 100);
    tick();
  }

  const listening = new AbortController();
  const { signal } = listening;
  knob.addEventListener('input', reset, { signal });
  resetKey!.addEventListener('click', reset, { signal });
  startKey!.addEventListener('click', startOrPause, { signal });
  reset();

  return () => {
    listening.abort();
    halt();
    void audio?.close();
  };
}
