import { defineGame, type GameElement, type Handle, type OptionsOf } from '../shared/game.ts';
import { definition } from './definition.ts';
import type { ZapTypes } from './types.ts';

const zap = defineGame(definition);

/**
 * Zap, a falling-capsule game for children, in which every jar can be cleared.
 *
 * @tag dt-zap
 */
export const DtZap = zap.Element;
export type DtZap = GameElement<ZapTypes>;
export type ZapOptions = OptionsOf<ZapTypes>;
export type ZapHandle = Handle<ZapTypes>;

/** Adds a game of Zap to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: ZapOptions = {}): ZapHandle {
  return zap.mount(container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-zap': DtZap;
  }
}
