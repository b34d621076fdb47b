import { property } from 'lit/decorators.js';
import { define } from '../../kit/controllers/define.ts';
import { caseSizeStyles } from '../shared/handheld/case/case-scale.ts';
import { caseStyles } from '../shared/handheld/case/case.styles.ts';
import { dialogStyles } from '../shared/handheld/case/dialog.ts';
import { dpadStyles } from '../shared/handheld/case/dpad.ts';
import type { OptionsOf } from '../shared/handheld/deck.ts';
import { Handheld, mountGame, type Handle } from '../shared/handheld/handheld.ts';
import { caseSize } from './case-size.ts';
import { definition } from './definition.ts';
import type { ZapTypes } from './types.ts';
import { zapStyles } from './zap.styles.ts';

export type ZapOptions = OptionsOf<ZapTypes>;
export type ZapHandle = Handle<DtZap, ZapTypes>;

/**
 * Zap, a falling-capsule game for children, in which every jar can be cleared.
 *
 * @tag dt-zap
 */
export class DtZap extends Handheld<ZapTypes> {
  static override styles = [caseSizeStyles(caseSize), caseStyles, dpadStyles, dialogStyles, zapStyles];

  /** From 1 to 30. Without it, the level that the player has reached. */
  @property() level?: number;

  /** Today's daily by the UTC date, or that of a date such as `2026-12-01`. It comes before `level`. */
  @property() daily?: boolean | string;

  /** A share code, or a link that holds one. It comes before `daily`. */
  @property() board?: string;

  /** `calm` has no gravity. Without it, the player's last choice, at first `slow`. */
  @property() speed?: 'calm' | 'slow' | 'medium' | 'fast';

  /** The set of drawings. Without it, the player's last choice, at first `classic`. */
  @property() look?: 'classic' | 'space' | 'garden' | 'ocean' | 'kawaii';

  /** The page that share links point at, with `?board=` added. Without it, the game shares a code. */
  @property({ attribute: 'share-url' }) shareUrl?: string;

  constructor() {
    super(definition);
  }
}

define('dt-zap', DtZap);

/** Adds a game of Zap to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: ZapOptions = {}): ZapHandle {
  return mountGame('dt-zap', container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-zap': DtZap;
  }
}
