export { createPilot } from './pilot.ts';
export { createSnake, type Snake, type SnakeConfig } from './snake.ts';
export type { SnakeEvent, SnakeInput, SnakeState } from './state.ts';
