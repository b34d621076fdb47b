import { define } from '../../kit/controllers/define.ts';
import { caseSizeStyles } from '../shared/handheld/case/case-scale.ts';
import { caseStyles } from '../shared/handheld/case/case.styles.ts';
import { dpadStyles } from '../shared/handheld/case/dpad.ts';
import type { OptionsOf } from '../shared/handheld/deck.ts';
import { Handheld, mountGame, type Handle } from '../shared/handheld/handheld.ts';
import type { SnakeTypes } from './cartridge.ts';
import { caseSize } from './case-size.ts';
import { definition } from './definition.ts';
import { snakeStyles } from './snake.styles.ts';

export type SnakeOptions = OptionsOf<SnakeTypes>;
export type SnakeHandle = Handle<DtSnake, SnakeTypes>;

/**
 * Snake, on a dot matrix.
 *
 * @tag dt-snake
 */
export class DtSnake extends Handheld<SnakeTypes> {
  static override styles = [caseSizeStyles(caseSize), caseStyles, dpadStyles, snakeStyles];

  constructor() {
    super(definition);
  }
}

define('dt-snake', DtSnake);

/** Adds a game of Snake to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: SnakeOptions = {}): SnakeHandle {
  return mountGame('dt-snake', container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-snake': DtSnake;
  }
}
