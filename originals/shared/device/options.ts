import { number, oneOf } from '../engine/check.ts';
import { commonOptionRules as released, numberFromText, type OptionRules } from '../handheld/options.ts';
import type { CommonOptions as Released } from '../handheld/types.ts';
import type { GameTypes } from './definition.ts';
import type { CaseMessage } from './messages.ts';

export interface CommonOptions<Message extends string = string> extends Released<Message> {
  /** `auto` keeps the game's usual layout, unless its keys would be under 44 px and the other does better. */
  layout?: 'auto' | 'upright' | 'wide';
  /** From 0.5 to 1: slows the whole game. Each pace has a best score of its own. */
  pace?: number;
}

export type OptionsOf<Types extends GameTypes> = CommonOptions<Types['message'] | CaseMessage> &
  Partial<Types['options']>;

export function commonOptionRules(messageNames: string[]): OptionRules<CommonOptions> {
  return {
    ...released(messageNames),
    layout: { check: oneOf(['auto', 'upright', 'wide']) },
    pace: { check: number({ min: 0.5, max: 1 }), fromText: numberFromText },
  };
}
