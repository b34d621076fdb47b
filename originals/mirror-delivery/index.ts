import { property } from 'lit/decorators.js';
import { define } from '../../kit/controllers/define.ts';
import { caseSizeStyles } from '../shared/handheld/case/case-scale.ts';
import { caseStyles } from '../shared/handheld/case/case.styles.ts';
import { dialogStyles } from '../shared/handheld/case/dialog.ts';
import { dpadStyles } from '../shared/handheld/case/dpad.ts';
import { stickStyles } from '../shared/handheld/case/stick.ts';
import type { OptionsOf } from '../shared/handheld/deck.ts';
import { Handheld, mountGame, type Handle } from '../shared/handheld/handheld.ts';
import { caseSize } from './case-size.ts';
import { consoleStyles } from './case/console.styles.ts';
import { phoneStyles } from './case/phone.styles.ts';
import { definition } from './definition.ts';
import type { Level } from './engine/level.ts';
import type { MirrorDeliveryTypes } from './types.ts';

export type MirrorDeliveryOptions = OptionsOf<MirrorDeliveryTypes>;
export type MirrorDeliveryHandle = Handle<DtMirrorDelivery, MirrorDeliveryTypes>;

/**
 * Mirror Delivery: Luke carries mirrors to Granny, and the Crow tries to stop him. For one or two players.
 *
 * @tag dt-mirror-delivery
 */
export class DtMirrorDelivery extends Handheld<MirrorDeliveryTypes> {
  static override styles = [
    caseSizeStyles(caseSize),
    caseStyles,
    dpadStyles,
    stickStyles,
    dialogStyles,
    consoleStyles,
    phoneStyles,
  ];

  /** The level that the list opens on: a number from 0 (the tutorial) to 7, or a level. As an attribute, a level is JSON. */
  @property() level?: number | Level;

  /** The sides that people play, `both` by default. The computer takes the rest. */
  @property() players?: 'both' | 'luke' | 'crow' | 'none';

  /** The page that shared links point at, this one by default. A game with no `level` opens them. */
  @property({ attribute: 'share-url' }) shareUrl?: string;

  constructor() {
    super(definition);
  }
}

define('dt-mirror-delivery', DtMirrorDelivery);

/** Adds a game of Mirror Delivery to the end of `container`. */
export function mount(
  container: Element | ShadowRoot,
  options: MirrorDeliveryOptions = {},
): MirrorDeliveryHandle {
  return mountGame('dt-mirror-delivery', container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-mirror-delivery': DtMirrorDelivery;
  }
}
