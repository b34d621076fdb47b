import { defineGame, type GameElement, type Handle, type OptionsOf } from '../shared/game.ts';
import { definition } from './definition.ts';
import type { SnakeTypes } from './types.ts';

export type SnakeOptions = OptionsOf<SnakeTypes>;
export type SnakeHandle = Handle<SnakeTypes>;
export type DtSnake = GameElement<SnakeTypes>;

const snake = defineGame(definition);

/**
 * Snake, on a dot matrix.
 *
 * @tag dt-snake
 */
export const DtSnake = snake.Element;

/** Adds a game of Snake to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: SnakeOptions = {}): SnakeHandle {
  return snake.mount(container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-snake': DtSnake;
  }
}
