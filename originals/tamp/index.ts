import { defineGame, type GameElement, type Handle, type OptionsOf } from '../shared/game.ts';
import { definition } from './definition.ts';
import type { TampTypes } from './types.ts';

export type TampOptions = OptionsOf<TampTypes>;
export type TampHandle = Handle<TampTypes>;
export type DtTamp = GameElement<TampTypes>;

const tamp = defineGame(definition);

/**
 * Tamp, a maze-and-blast game in a coal mine.
 *
 * @tag dt-tamp
 */
export const DtTamp = tamp.Element;

/** Adds a game of Tamp to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: TampOptions = {}): TampHandle {
  return tamp.mount(container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-tamp': DtTamp;
  }
}
