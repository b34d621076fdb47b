import { masterGain, scheduleVoice, type Cue, type Sounding } from './synth.ts';

interface PageAudio {
  context?: AudioContext;
  speakers: Set<unknown>;
}

/** On the global object, so that two standalone bundles still share one context. */
function pageAudio(): PageAudio {
  const page = globalThis as Record<symbol, PageAudio | undefined>;
  return (page[Symbol.for('detent.audio')] ??= { speakers: new Set() });
}

function ignore(): void {}

const fadeSeconds = 0.02;
const maxVoices = 48;
/** A touch counts as a gesture only when it lifts, so the cue for its press may wait this long. */
const waitMilliseconds = 500;

/** One game's share of the page's audio context. With no Web Audio it does nothing. */
export class Speaker {
  #on = false;
  #output: GainNode | undefined;
  #waiting: { cue: Cue; since: number } | undefined;
  readonly #sounding = new Map<Sounding, GainNode>();

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    if (!on) this.silence();
  }

  /** The audio clock in seconds, while there is something to hear. */
  get clock(): number | undefined {
    const { context } = pageAudio();
    return this.#on && context?.state === 'running' ? context.currentTime : undefined;
  }

  /** Call from every gesture: browsers create and resume audio only then. */
  wake(): void {
    if (!this.#on || navigator.userActivation?.hasBeenActive === false) return;
    const audio = pageAudio();
    try {
      if (!audio.context || audio.context.state === 'closed') audio.context = new AudioContext();
      audio.context.resume().catch(ignore);
    } catch {
      return;
    }
    audio.speakers.add(this);
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting && performance.now() - waiting.since < waitMilliseconds) this.play(waiting.cue);
  }

  play(cue: Cue, delay = 0): void {
    const { context, speakers } = pageAudio();
    if (!this.#on || this.#sounding.size >= maxVoices) return;
    if (!context || !speakers.has(this)) {
      this.#waiting = { cue, since: performance.now() };
      return;
    }
    if (this.#output?.context !== context) {
      this.#output = context.createGain();
      this.#output.gain.value = masterGain;
      this.#output.connect(context.destination);
    }
    for (const voice of cue) {
      const sounding = scheduleVoice(this.#output, voice, context.currentTime + delay);
      this.#sounding.set(sounding, this.#output);
      sounding.source.onended = () => this.#forget(sounding);
    }
  }

  /** Fades out whatever is sounding or scheduled. */
  silence(): void {
    const output = this.#output;
    this.#output = this.#waiting = undefined;
    if (!output) return;
    const now = output.context.currentTime;
    output.gain.setValueAtTime(masterGain, now).linearRampToValueAtTime(0, now + fadeSeconds);
    for (const [{ source }, through] of this.#sounding)
      if (through === output) source.stop(now + fadeSeconds);
    this.#dropIfUnused(output);
  }

  /** Lets go of every node at once. The last speaker to leave also rests the audio hardware. */
  release(): void {
    this.silence();
    for (const sounding of this.#sounding.keys()) this.#forget(sounding);
    const { context, speakers } = pageAudio();
    if (speakers.delete(this) && speakers.size === 0) context?.suspend().catch(ignore);
  }

  #forget(sounding: Sounding): void {
    const output = this.#sounding.get(sounding);
    sounding.source.onended = null;
    sounding.disconnect();
    this.#sounding.delete(sounding);
    if (output && output !== this.#output) this.#dropIfUnused(output);
  }

  #dropIfUnused(output: GainNode): void {
    if (!Array.from(this.#sounding.values()).includes(output)) output.disconnect();
  }
}
