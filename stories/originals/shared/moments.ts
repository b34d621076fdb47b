/** Ways to bring a real game to the moment that a story names. */

/** Far beyond any moment worth a story. It turns a condition that never comes into an error. */
const mostSteps = 200_000;

interface Playable<State, Input> {
  readonly state: State;
  step(input?: Input): void;
}

/**
 * Lets a pilot play an engine until `reached`, and gives that state, for `hooks.load`.
 * It plays on first use and only once, however many copies of the story are drawn.
 */
export function playedUntil<Game extends Playable<object, never>>(
  create: () => Game,
  createPilot: () => (game: Game) => Parameters<Game['step']>[0],
  reached: (state: Game['state']) => boolean,
): () => Game['state'] {
  let snapshot: Game['state'] | undefined;
  const play = (): Game['state'] => {
    const [game, pilot] = [create(), createPilot()];
    repeatUntil(
      () => game.step(pilot(game) as never),
      () => reached(game.state),
    );
    return game.state;
  };
  return () => structuredClone((snapshot ??= play()));
}

/** Steps the mounted game, with whatever is pressed, so that its screen shows the effects of the last events. */
export function stepUntil<State>(
  hooks: { readonly state: State; step(count: number): void },
  reached: (state: State) => boolean,
): void {
  repeatUntil(
    () => hooks.step(1),
    () => reached(hooks.state),
  );
}

function repeatUntil(step: () => void, reached: () => boolean): void {
  for (let steps = 0; !reached(); steps++) {
    if (steps === mostSteps)
      throw new Error(`The game did not reach the story's moment in ${mostSteps} steps.`);
    step();
  }
}
