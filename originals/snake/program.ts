import type { Frame, Program } from '../shared/game.ts';
import { layout } from './layout.ts';
import { drawField, isMoving, type View } from './screen/field.ts';
import type { SnakeGame, SnakeTypes } from './types.ts';

export function setup(game: SnakeGame): Program<SnakeTypes> {
  const isWon = (): boolean => game.state.ending === 'full';
  const viewAt = ({ time, sinceEnd }: Frame): View => {
    const { state, status, reducedMotion } = game;
    return { state, status, time, sinceEnd, reducedMotion };
  };
  return {
    layout: () => layout(game),
    update: (frame) => isMoving(viewAt(frame)),
    draw: (screen, frame) => drawField(screen, viewAt(frame)),
    isWon,
    statusText: (usual) => (isWon() ? game.text('won') : usual),
    screenLabel: () => game.text('field'),
    onEvent({ type }) {
      if (type !== 'speed-up') game.play(type);
    },
    onSwipe(direction) {
      if (direction) game.tap(direction);
    },
  };
}
