import { fail, oneOf, text, type Check } from '../shared/engine/check.ts';
import type { GameDefinition } from '../shared/handheld/cartridge.ts';
import { directionControls } from '../shared/handheld/input/controls.ts';
import { booleanFromText, numberFromText } from '../shared/handheld/options.ts';
import { checkAddress } from '../shared/handheld/sharing.ts';
import { ZapCartridge } from './cartridge.ts';
import { isDate } from './engine/daily.ts';
import { speeds } from './engine/speed.ts';
import type { ZapInput } from './engine/state.ts';
import { checkLevel } from './engine/zap.ts';
import { messages } from './messages.ts';
import { looks } from './screen/looks.ts';
import { cues } from './sounds.ts';
import type { ZapTypes } from './types.ts';

const checkDaily: Check<boolean | string> = (value, field) =>
  typeof value === 'boolean' || isDate(value)
    ? value
    : fail(field, 'true, false or a date such as "2026-12-01"', value);

export const definition: GameDefinition<ZapTypes> = {
  id: 'zap',
  soundByDefault: true,
  messages,
  options: {
    level: { check: checkLevel, fromText: numberFromText, definesRun: true },
    daily: { check: checkDaily, fromText: booleanFromText, definesRun: true },
    // A damaged code is the player's bad luck and not the page's mistake, so it gets a message on the screen.
    board: { check: text(), definesRun: true },
    speed: { check: oneOf(speeds) },
    look: { check: oneOf(looks) },
    shareUrl: { check: checkAddress },
  },
  controls: {
    ...directionControls<ZapInput>((direction) => ({ [direction === 'up' ? 'turn' : direction]: true })),
    turn: { codes: ['KeyX'], buttons: [0], input: { turn: true } },
    turnBack: { codes: ['KeyZ'], buttons: [1], input: { turnBack: true } },
    drop: { codes: ['Space'], buttons: [2], input: { drop: true } },
    hint: { letters: ['h'], buttons: [3] },
    levels: { letters: ['l'] },
    daily: { letters: ['t'] },
    speed: { letters: ['v'], buttons: [5] },
    look: { letters: ['k'], buttons: [4] },
    share: { letters: ['c'] },
  },
  cues,
  createCartridge: (deck) => new ZapCartridge(deck),
};
