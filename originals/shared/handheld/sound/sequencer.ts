import { maxTickSeconds } from '../../engine/engine.ts';
import type { Speaker } from './speaker.ts';
import type { Cue } from './synth.ts';

export interface Tune {
  /** The length of the loop. */
  beats: number;
  notes: readonly { beat: number; cue: Cue }[];
}

/** Longer than the longest frame, so that no note is scheduled late. */
const lookAheadSeconds = 0.15;

/** Loops a tune on the audio clock. It is driven by the game's frames, so it stops when they do. */
export class Sequencer {
  /** Beats since the start. It runs on frame time while there is no sound, so pieces can still hop to it. */
  beat = 0;
  readonly #speaker: Pick<Speaker, 'clock' | 'play'>;
  readonly #tune: Tune;
  #scheduledTo = 0;
  #lastClock: number | undefined;

  constructor(speaker: Pick<Speaker, 'clock' | 'play'>, tune: Tune) {
    this.#speaker = speaker;
    this.#tune = tune;
  }

  rewind(): void {
    this.beat = this.#scheduledTo = 0;
    this.#lastClock = undefined;
  }

  /** Call on each frame of play. */
  advance(dt: number, beatsPerMinute: number): void {
    const perSecond = beatsPerMinute / 60;
    const { clock } = this.#speaker;
    const heard = clock === undefined || this.#lastClock === undefined ? Infinity : clock - this.#lastClock;
    const interrupted = heard > lookAheadSeconds;
    this.#lastClock = clock;
    const from = interrupted ? this.beat : this.#scheduledTo;
    this.beat += (interrupted ? Math.min(dt, maxTickSeconds) : heard) * perSecond;
    if (clock === undefined) return;

    this.#scheduledTo = Math.max(from, this.beat + lookAheadSeconds * perSecond);
    const { beats, notes } = this.#tune;
    for (let loop = Math.floor(from / beats) * beats; loop < this.#scheduledTo; loop += beats) {
      for (const { beat, cue } of notes) {
        const due = loop + beat;
        if (due >= from && due < this.#scheduledTo)
          this.#speaker.play(cue, Math.max(0, due - this.beat) / perSecond);
      }
    }
  }
}
