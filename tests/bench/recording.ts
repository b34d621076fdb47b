/** A pilot's play, written down in Node so that it can be played back without the pilot's cost. */
import type { Engine, EngineEvent, EngineState } from '../../originals/shared/engine/engine.ts';
import type { InputKind } from '../../originals/shared/engine/input.ts';

export const frameSeconds = 1 / 60;

export type Input = Record<string, unknown>;

export interface AnyEngine extends Omit<Engine<EngineState, object, EngineEvent, unknown>, 'tick'> {
  tick(dt: number, input?: object): number;
}

/** A stretch of play. */
export interface Clip {
  state: EngineState;
  kinds: Record<string, InputKind>;
  stepSeconds: number;
  /** One for each frame. */
  inputs: Input[];
}

export interface Scenario {
  /** For the element. */
  options?: object;
  /** An engine at the start of a hard level. */
  game: AnyEngine;
  pilot(game: AnyEngine): object;
  /** How much there is to draw. Without it, a frame is as busy as its events are many. */
  busyness?(state: EngineState, events: EngineEvent[]): number;
  /** Makes the busiest moment busier than the pilot ever does. */
  provoke?(busiest: Clip): void;
}

export interface Recording extends Pick<Scenario, 'options' | 'game'> {
  whole: Clip;
  /** One second. */
  busiest: Clip;
  /** The state in which a run ends, once the pilot lets go. */
  over: EngineState;
}

const mostFrames = 5 * 60 * 60;
const busyFrames = 60;

function startOfBusiest(loads: number[]): number {
  let [best, most, sum] = [0, -1, 0];
  // The last second is left out, so that the run cannot end within the clip.
  for (let frame = 0; frame < loads.length - busyFrames; frame++) {
    sum += loads[frame]! - (loads[frame - busyFrames] ?? 0);
    if (frame >= busyFrames - 1 && sum > most) [best, most] = [frame - busyFrames + 1, sum];
  }
  return best;
}

export function playBack(game: AnyEngine, { state, inputs }: Clip): void {
  game.load(state);
  for (const input of inputs) {
    game.tick(frameSeconds, input);
    game.drain();
  }
}

export function record({ options, game, pilot, busyness, provoke }: Scenario): Recording {
  const kinds = game.inputs as Clip['kinds'];
  const whole: Clip = {
    state: structuredClone(game.state),
    kinds,
    stepSeconds: game.stepSeconds,
    inputs: [],
  };
  const loads: number[] = [];
  while (game.state.phase !== 'over' && loads.length < mostFrames) {
    whole.inputs.push(structuredClone(pilot(game)) as Input);
    game.tick(frameSeconds, whole.inputs.at(-1));
    const events = game.drain();
    loads.push(busyness?.(game.state, events) ?? events.length);
  }

  const start = startOfBusiest(loads);
  playBack(game, { ...whole, inputs: whole.inputs.slice(0, start) });
  const busiest = {
    ...whole,
    state: structuredClone(game.state),
    inputs: whole.inputs.slice(start, start + busyFrames),
  };
  provoke?.(busiest);

  for (let frame = 0; frame < 12 * mostFrames && game.state.phase !== 'over'; frame++)
    game.tick(frameSeconds);
  return { options, game, whole, busiest, over: structuredClone(game.state) };
}
