import { sessionOf } from './create-game.ts';
import type { GameTypes } from './definition.ts';
import type { Game } from './game.ts';
import { Sequencer, type Tune } from './sound/sequencer.ts';

/** A tune that loops on the audio clock. It is driven by the game's frames, so it stops when they do. */
export interface Music {
  /** Beats since the start. They go on while there is no sound, so that pieces can still hop to them. */
  readonly beat: number;
  /** Call from `update` on each frame of play. The `pace` option slows it. */
  advance(dt: number, beatsPerMinute: number): void;
  rewind(): void;
}

export function createMusic<Types extends GameTypes>(game: Game<Types>, tune: Tune): Music {
  const sequencer = new Sequencer(sessionOf(game).speaker, tune);
  return {
    get beat() {
      return sequencer.beat;
    },
    advance(dt, beatsPerMinute) {
      const { pace = 1 } = game.options;
      sequencer.advance(dt / pace, beatsPerMinute * pace);
    },
    rewind: () => sequencer.rewind(),
  };
}
