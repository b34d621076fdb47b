import { define } from '../../kit/controllers/define.ts';
import { caseSizeStyles } from '../shared/handheld/case/case-scale.ts';
import { caseStyles } from '../shared/handheld/case/case.styles.ts';
import { dpadStyles } from '../shared/handheld/case/dpad.ts';
import type { OptionsOf } from '../shared/handheld/deck.ts';
import { Handheld, mountGame, type Handle } from '../shared/handheld/handheld.ts';
import { caseSize } from './case-size.ts';
import { definition } from './definition.ts';
import type { TampTypes } from './messages.ts';
import { tampStyles } from './tamp.styles.ts';

export type TampOptions = OptionsOf<TampTypes>;
export type TampHandle = Handle<DtTamp, TampTypes>;

/**
 * Tamp, a maze-and-blast game in a coal mine.
 *
 * @tag dt-tamp
 */
export class DtTamp extends Handheld<TampTypes> {
  static override styles = [caseSizeStyles(caseSize), caseStyles, dpadStyles, tampStyles];

  constructor() {
    super(definition);
  }
}

define('dt-tamp', DtTamp);

/** Adds a game of Tamp to the end of `container`. */
export function mount(container: Element | ShadowRoot, options: TampOptions = {}): TampHandle {
  return mountGame('dt-tamp', container, options);
}

declare global {
  interface HTMLElementTagNameMap {
    'dt-tamp': DtTamp;
  }
}
