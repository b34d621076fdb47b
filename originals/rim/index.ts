import { defineGame, type GameElement, type Handle, type OptionsOf } from '../shared/game.ts';
import { definition } from './definition.ts';
import type { RimTypes } from './types.ts';

// A page that loads only the standalone file needs these to make a config.
export { generateWeb, tempest2000Preset, tempestPreset, tourPreset, withWebs } from './engine/index.ts';

const rim = defineGame(definition);

/**
 * Rim, a tube shooter on a vector screen.
 *
 * @tag dt-rim
 */
export const DtRim = rim.Element;
export type DtRim = GameElement<RimTypes>;
export type RimOptions = OptionsOf<RimTypes>;
export type RimHandle = Handle<RimTypes>;

/** Adds a game of Rim to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: RimOptions = {}): RimHandle {
  return rim.mount(container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-rim': DtRim;
  }
}
