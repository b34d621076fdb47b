import { defineGame, type GameElement, type Handle, type OptionsOf } from '../shared/game.ts';
import { definition } from './definition.ts';
import type { MirrorDeliveryTypes } from './types.ts';

export type MirrorDeliveryOptions = OptionsOf<MirrorDeliveryTypes>;
export type MirrorDeliveryHandle = Handle<MirrorDeliveryTypes>;

const mirrorDelivery = defineGame(definition);

/**
 * Mirror Delivery: Luke carries mirrors to Granny, and the Crow tries to stop him. For one or two players.
 *
 * @tag dt-mirror-delivery
 */
export const DtMirrorDelivery = mirrorDelivery.Element;
export type DtMirrorDelivery = GameElement<MirrorDeliveryTypes>;

/** Adds a game of Mirror Delivery to the end of `container`. */
export function mount(
  container: Element | ShadowRoot,
  options: MirrorDeliveryOptions = {},
): MirrorDeliveryHandle {
  return mirrorDelivery.mount(container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-mirror-delivery': DtMirrorDelivery;
  }
}
