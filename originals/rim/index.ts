import { property } from 'lit/decorators.js';
import { define } from '../../kit/controllers/define.ts';
import { caseSizeStyles } from '../shared/handheld/case/case-scale.ts';
import { caseStyles } from '../shared/handheld/case/case.styles.ts';
import type { OptionsOf } from '../shared/handheld/deck.ts';
import { Handheld, mountGame, type Handle } from '../shared/handheld/handheld.ts';
import type { RimTypes } from './cartridge.ts';
import { caseSize } from './case-size.ts';
import { definition } from './definition.ts';
import type { RimConfig } from './engine/index.ts';
import { rimStyles } from './rim.styles.ts';

// A page that loads only the standalone file needs these to make a config.
export { generateWeb, tempest2000Preset, tempestPreset, withWebs } from './engine/index.ts';

export type RimOptions = OptionsOf<RimTypes>;
export type RimHandle = Handle<DtRim, RimTypes>;

/**
 * Rim, a tube shooter on a vector screen.
 *
 * @tag dt-rim
 */
export class DtRim extends Handheld<RimTypes> {
  static override styles = [caseSizeStyles(caseSize), caseStyles, rimStyles];

  /** The rules to play by: `tempest2000` unless given. Each keeps its own best score. */
  @property() preset?: 'tempest' | 'tempest2000';

  /** Glowing line art, or shaded neon. Unless given, `tempest2000` is neon and every other game is vector. */
  @property() look?: 'vector' | 'neon';

  /** The start level that is offered first. One beyond the game's last level gives the last. */
  @property() level?: number;

  /** A game of your own, as `createRimShooter` takes it, in place of `preset`. As an attribute, JSON. For a best score of its own, give it a `storage` name. */
  @property() config?: Partial<RimConfig>;

  constructor() {
    super(definition);
  }
}

define('dt-rim', DtRim);

/** Adds a game of Rim to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: RimOptions = {}): RimHandle {
  return mountGame('dt-rim', container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-rim': DtRim;
  }
}
